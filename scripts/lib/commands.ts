import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

/** Runs a command to its end, and exits with its status if it fails. */
export function run(command: string, args: string[] = [], env: Record<string, string> = {}): void {
  const { status } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a script's stages side by side. Their output is mixed, so it names any that failed, and exits. */
export async function together(script: string, stages: string[]): Promise<void> {
  const ends = await Promise.all(
    stages.map((stage) =>
      once(spawn(process.execPath, [script, stage], { stdio: 'inherit' }), 'exit'),
    ),
  );
  const failed = stages.filter((_, i) => ends[i][0] !== 0);
  if (!failed.length) return;
  console.error(`Failed: ${failed.join(', ')}.`);
  process.exit(1);
}

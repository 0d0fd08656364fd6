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

/** Runs Node once for each list of arguments, side by side, and exits if any of them failed. */
export async function together(...lists: string[][]): Promise<void> {
  const ends = lists.map((args) =>
    once(spawn(process.execPath, args, { stdio: 'inherit' }), 'exit'),
  );
  if ((await Promise.all(ends)).some(([status]) => status !== 0)) process.exit(1);
}

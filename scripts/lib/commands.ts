import { spawnSync } from 'node:child_process';

/** Runs a command to its end, and exits with its status if it fails. */
export function run(command: string, args: string[] = [], env: Record<string, string> = {}): void {
  const { status } = spawnSync(command, args, {
    stdio: 'inherit',
    env: { ...process.env, ...env },
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

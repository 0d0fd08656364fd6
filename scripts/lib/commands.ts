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

/** Builds the named papers, or all of them, at the root of a folder under `.out`. */
export function buildInto(name: string, slugs: string[] = []): string {
  const folder = `.out/${name}`;
  run('astro', ['build', '--outDir', folder], { ONLY: slugs.join(), SITE_URL: '' });
  return folder;
}

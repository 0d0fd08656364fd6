// Finding the browsers that the tests drive, and installing Debian's where that is possible.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './commands.ts';

export const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

export function aptInstall(...packages: string[]): void {
  run('apt-get', ['update', '-qq']);
  // Older releases lack some.
  const offered = packages.filter((name) => spawnSync('apt-cache', ['show', name]).status === 0);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...offered], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** The file that the environment variable `setting` names, or else one of `names` on PATH. */
export function findProgram(setting: string, names: string[]): string | undefined {
  const given = process.env[setting];
  if (given && !existsSync(given))
    throw new Error(`${setting} is "${given}", and there is no such file.`);
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  return given || onPath.find(existsSync);
}

export function program(setting: string, names: string[], packages: string[]): string {
  if (!findProgram(setting, names) && canUseApt) aptInstall(...packages);
  const found = findProgram(setting, names);
  if (found) return found;
  throw new Error(
    `${names[0]} was not found. Set ${setting}, or on Debian install ${packages.join(', ')}.`,
  );
}

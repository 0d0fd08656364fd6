import { chromium, type LaunchOptions } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './commands.ts';

// Chromium without its windows and toolbars. It runs the tests in half the time.
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function find(): string | undefined {
  const setting = process.env.CHROME_PATH;
  if (setting && !existsSync(setting)) {
    console.error(`CHROME_PATH is "${setting}", and there is no such file.`);
    process.exit(1);
  }
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return setting || [...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');

function aptInstall(...packages: string[]): void {
  run('apt-get', ['update', '-qq']);
  // Older releases have no headless shell.
  const offered = packages.filter((name) => spawnSync('apt-cache', ['show', name]).status === 0);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...offered], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

function installBrowser(): void {
  console.log(
    `No Chrome or Chromium on PATH or in CHROME_PATH. Installing ${canUseApt ? 'Debian’s' : 'Playwright’s'}.`,
  );
  if (canUseApt)
    aptInstall('chromium', SHELL, 'fontconfig', 'fonts-liberation', 'fonts-dejavu-core');
  else run('playwright', ['install', 'chromium']);
}

/** A bare Linux falls back to a much wider face than any reader's phone or laptop has. */
function ensureFont(): void {
  if (process.platform !== 'linux') return;
  const { stdout } = spawnSync('fc-match', ['Arial'], { encoding: 'utf8' });
  if (!stdout || /Arial|Arimo|Liberation|Nimbus/i.test(stdout)) return;
  console.log(
    `The checks on labels need Arial or Liberation Sans. ${canUseApt ? 'Installing' : 'Please install'} fonts-liberation.`,
  );
  if (canUseApt) aptInstall('fonts-liberation');
}

/** How to launch Chrome or Chromium, which is installed first if need be. */
export function launchOptions(): LaunchOptions {
  if (!find()) installBrowser();
  ensureFont();
  const executablePath = find();
  if (!executablePath)
    throw new Error('No browser was found after installing one. Set CHROME_PATH.');
  return { executablePath, args: ['--disable-quic', '--disable-gpu'] };
}

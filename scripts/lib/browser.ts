import { chromium, type LaunchOptions } from '@playwright/test';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './commands.ts';

const NAMES = [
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

function install(): void {
  const debian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  console.log(
    `No Chrome or Chromium on PATH or in CHROME_PATH. Installing ${debian ? 'Debian’s' : 'Playwright’s'}.`,
  );
  if (!debian) return run('playwright', ['install', 'chromium']);
  run('apt-get', ['update', '-qq']);
  const packages = ['chromium', 'fonts-liberation', 'fonts-dejavu-core'];
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** How to launch Chrome or Chromium, which is installed first if need be. */
export function launchOptions(): LaunchOptions {
  if (!find()) install();
  const executablePath = find();
  if (!executablePath)
    throw new Error('No browser was found after installing one. Set CHROME_PATH.');
  return { executablePath, args: ['--disable-quic', '--disable-gpu'] };
}

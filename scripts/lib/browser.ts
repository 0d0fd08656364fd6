import { chromium, type LaunchOptions } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { run } from './commands.ts';
import { aptInstall, canUseApt, findProgram } from './programs.ts';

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

const find = (): string | undefined =>
  findProgram('CHROME_PATH', NAMES) ??
  [...USUAL_PLACES, chromium.executablePath()].find(existsSync);

function installBrowser(): void {
  console.log(
    `No Chrome or Chromium on PATH or in CHROME_PATH. Installing ${canUseApt ? 'Debian’s' : 'Playwright’s'}.`,
  );
  if (!canUseApt) return run('playwright', ['install', 'chromium']);
  aptInstall(SHELL, 'fontconfig', 'fonts-liberation', 'fonts-dejavu-core');
  // Older releases have only the whole browser.
  if (!find()) aptInstall('chromium');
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

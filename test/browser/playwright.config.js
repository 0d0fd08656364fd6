import { defineConfig } from '@playwright/test';
import { basename } from 'node:path';
import { launchOptions } from '../../scripts/lib/browser.ts';
import { FOLDER, PHONE } from '../../scripts/lib/site.ts';

export default defineConfig({
  outputDir: `../../.out/playwright/${basename(FOLDER)}`,
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous: these catch hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'dot',
  use: {
    launchOptions: launchOptions(),
    viewport: PHONE,
    serviceWorkers: 'block',
    actionTimeout: 60_000,
  },
});

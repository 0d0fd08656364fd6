import { defineConfig } from '@playwright/test';
import { basename } from 'node:path';
import { launchOptions } from '../../scripts/lib/browser.ts';
import { FOLDER, PHONE } from '../../scripts/lib/site.ts';

const launch = launchOptions();
// No other host can be reached. Intercepting requests would do the same, but slows every one.
const ALONE = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
// Pages are short-lived and no core is spare, so V8 optimises only the hottest code, and without helper threads.
const THRIFTY =
  '--js-flags=--single-threaded --invocation-count-for-maglev=5000 --invocation-count-for-turbofan=30000';

export default defineConfig({
  outputDir: `../../.out/playwright/${basename(FOLDER)}`,
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, since a test spends some of its time waiting for frames and timers.
  workers: 3,
  // Generous: these catch hangs. Speed is the benchmark's business.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'dot',
  use: {
    launchOptions: { ...launch, args: [...launch.args, ...ALONE, THRIFTY] },
    viewport: PHONE,
    serviceWorkers: 'block',
    actionTimeout: 60_000,
  },
});

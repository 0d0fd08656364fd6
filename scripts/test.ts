// `npm test` runs every stage but `engines`. That one and `browser` take slugs, then their runner's flags.
import { resolve } from 'node:path';
import { launchOptions } from './lib/browser.ts';
import { BUDGETS } from './lib/budgets.ts';
import { buildInto } from './lib/build.ts';
import { run, together } from './lib/commands.ts';

const [stage = 'all', ...rest] = process.argv.slice(2);
const firstFlag = rest.findIndex((word) => word.startsWith('-'));
const [slugs, flags] =
  firstFlag < 0 ? [rest, []] : [rest.slice(0, firstFlag), rest.slice(firstFlag)];

// The stages start a hundred processes that load the same libraries.
process.env.NODE_COMPILE_CACHE ??= resolve('.out/compiled');

const vitest = (...flags: string[]): void =>
  run('vitest', ['run', '--config=test/vitest.config.js', ...flags]);

const STAGES: Record<string, () => void> = {
  check() {
    run('astro', ['sync']);
    run('prettier', ['--check', '--cache', '.']);
    run('eslint', ['--max-warnings=0', '--cache', '--cache-location=.out/eslint', '.']);
    run('astro', [
      'check',
      '--noSync',
      '--tsconfig=scripts/tsconfig.astro.json',
      '--minimumFailingSeverity=warning',
      '--minimumSeverity=warning',
    ]);
    run('svelte-check', ['--fail-on-warnings', '--workspace=src', '--tsconfig=../tsconfig.json']);
  },
  build: () => void buildInto('site', slugs),
  chromium: () => void launchOptions(),
  unit: () => vitest('--project=!engines'),
  browser() {
    launchOptions();
    process.env.SITE_FOLDER = buildInto('site', slugs);
    // The frame's own tests need the whole site, so naming papers runs the contract alone.
    run('playwright', [
      'test',
      '--config=test/browser',
      ...(slugs.length ? ['contract'] : []),
      ...flags,
    ]);
  },
  engines() {
    process.env.SITE_FOLDER = buildInto('site', slugs);
    vitest('--project=engines', ...flags);
  },
};

if (stage !== 'all' && !(stage in STAGES)) {
  console.error(`Unknown stage "${stage}". Known: ${Object.keys(STAGES).join(', ')}.`);
  process.exit(1);
}
if (stage === 'all') {
  // None of these stages keeps two cores busy. They need the files that this writes.
  run('astro', ['sync']);
  await together(import.meta.filename, ['check', 'build', 'unit', 'chromium']);
  STAGES.browser();
  const minutes = (process.uptime() / 60).toFixed(1);
  console.log(`Passed in ${minutes} minutes, against a budget of ${BUDGETS['test minutes']}.`);
} else STAGES[stage]();

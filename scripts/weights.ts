// Retrains the weights that a paper ships: `npm run weights <slug>`.
import { globSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { runnerImport } from 'vite';
import { run } from './lib/commands.ts';

const slug = process.argv[2];
const known = globSync('src/papers/*/model/pretrain.ts').map((file) =>
  basename(dirname(dirname(file))),
);
if (!known.includes(slug)) {
  console.error(`Name a paper that ships weights: ${known.join(', ')}.`);
  process.exit(1);
}

// Node alone cannot resolve the source's imports, which have no extensions.
const { module } = await runnerImport<{ pretrain: () => unknown }>(
  `./src/papers/${slug}/model/pretrain.ts`,
);
const file = `src/papers/${slug}/model/weights.json`;
writeFileSync(file, JSON.stringify(module.pretrain()));
run('prettier', ['--write', file]);

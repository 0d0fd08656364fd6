// A pattern that stops matching fails silently, so each rule is shown a file that breaks it.
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function complaints(path, code) {
  const text = path.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${path}` });
  return messages
    .filter(({ fatal, ruleId }) => fatal || ruleId?.startsWith('no-restricted'))
    .map(({ message }) => message)
    .join('\n');
}
const importing = (path, source) => complaints(path, `import { a } from '${source}';`);

const LAYERS =
  'pages practice site lecture article papers table figure story teach charts math'.split(' ');

test.each(LAYERS)('%s imports only from the layers below it', async (layer) => {
  for (const other of [...LAYERS, 'build'].filter((name) => name !== layer)) {
    const said = await importing(`${layer}/new.ts`, `../${other}/a`);
    if (LAYERS.indexOf(other) > LAYERS.indexOf(layer)) expect(said).toBe('');
    else expect(said).toContain(`Layer order: ${layer}`);
  }
});

const MODEL = 'model/new.ts';
const [MARK, GEOMETRY] = ['marks/New.svelte', 'marks/new.ts'];
const [DEFINITION, VIEW] = ['figures/new.figure.ts', 'figures/new.view.svelte'];
const [STILL, TABLE] = ['stills/New.svelte', 'table/new.ts'];
const PLAIN = [MODEL, GEOMETRY, DEFINITION, TABLE];
const ALL = [...PLAIN, MARK, VIEW, STILL];

test.each([
  ['Layer order: papers', ALL, ['../../../site/routes']],
  ['No paper imports another', ALL, ['../../dace/model/race', '../../../papers/dace/reported']],
  ['No paper imports another', ['reported.ts'], ['../dace/reported']],
  [
    'A model imports only mathematics',
    [MODEL],
    [
      '../../../charts/format',
      '../../../figure/params',
      '../marks/knob',
      '../figures/knob',
      'd3-scale',
    ],
  ],
  ['No Svelte', PLAIN, ['svelte/motion', './Knob.svelte']],
  [
    'A mark is handed what it draws',
    [MARK, GEOMETRY],
    ['../figures/a.figure', '../figures/knob', '../stills/plots', '../table/a'],
  ],
  ['A figure imports no still', [DEFINITION, VIEW], ['../stills/plots']],
  ['A view draws the scene', [VIEW], ['./new.figure']],
])('%s', async (rule, files, sources) => {
  for (const file of files)
    for (const source of sources)
      expect(await importing(`papers/dial/${file}`, source), `${file}: ${source}`).toContain(rule);
});

test('models and definitions use neither the DOM nor unseeded chance', async () => {
  for (const path of ['math/new.ts', ...PLAIN.map((file) => `papers/dial/${file}`)]) {
    expect(await complaints(path, 'document.title;'), path).toContain('No DOM');
    expect(await complaints(path, 'Math.random();'), path).toContain('No unseeded chance');
  }
  expect(await importing('math/new.ts', 'svelte')).toContain('A model imports only mathematics');
});

test.each([
  [MODEL, "import { a } from '../../../math/linear'; import { b } from './base';"],
  [MODEL, "import { a } from 'd3-array'; import { b } from '../reported';"],
  [MARK, "import type { A } from '../figures/a.figure'; import { B } from '../model/base';"],
  [VIEW, "import type a from './new.figure'; import B from '../marks/Knob.svelte';"],
])('%s may say: %s', async (file, code) => {
  expect(await complaints(`papers/dial/${file}`, code)).toBe('');
});

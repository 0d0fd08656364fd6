// The first promise: a published link keeps its numbers. test/readouts holds them, a line per link.
// This runs ahead of each paper's claims, and adds to them, so the two share their trained models.
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { recordedReadouts } from '../scripts/lib/published.ts';
import { filesOf } from '../src/papers/paths';
import { play } from './helpers';

const definitions = import.meta.glob('/src/papers/*/figures/*.figure.ts', { import: 'default' });
const slug = basename(expect.getState().testPath, '.claims.test.js');

test.each([...recordedReadouts(slug)])('%s keeps its readouts', async (link, recorded) => {
  const [name, state] = link.split('?');
  const [path] = filesOf(`${slug}/${name}`);
  const readouts = play(await definitions[path](), state);
  for (const [readout, text] of Object.entries(recorded))
    expect(Math.abs(readouts[readout] - text), readout).toBeLessThanOrEqual(
      1e-8 * Math.max(1, Math.abs(text)),
    );
});

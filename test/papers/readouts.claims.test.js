// The first promise: a published link keeps its numbers. test/readouts holds them, a line per link.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { filesOf } from '../../src/papers/paths';
import { play } from '../helpers';

const definitions = import.meta.glob('/src/papers/*/figures/*.figure.ts', { import: 'default' });

describe.each(readdirSync('test/readouts'))('%s', (file) => {
  const lines = readFileSync(`test/readouts/${file}`, 'utf8').trim().split('\n');
  test.each(lines.map((line) => line.split(' ')))('%s', async (link, ...recorded) => {
    const [name, state] = link.split('?');
    const [path] = filesOf(`${file.replace('.txt', '')}/${name}`);
    const readouts = play(await definitions[path](), state);
    for (const [readout, text] of recorded.map((pair) => pair.split('=')))
      expect(Math.abs(readouts[readout] - text), readout).toBeLessThanOrEqual(
        1e-8 * Math.max(1, Math.abs(text)),
      );
  });
});

// An article's figures train each model once between them, and leave it as they found it.
import { expect, test, vi } from 'vitest';
import { onWorkedOut } from '../../src/math/cache';
import { stream } from '../../src/math/random';
import { play } from '../helpers';

// Every training run opens a stream of its own, so counting streams counts runs.
vi.mock('../../src/math/random', async (original) => {
  const random = await original();
  return { ...random, stream: vi.fn(random.stream) };
});

const definitions = import.meta.glob('/src/papers/*/figures/*.figure.ts', { import: 'default' });

function freeze(value) {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(freeze);
}

// For each stream, how many different models the figures open with.
test.each([
  // With names alone, and with "former" and "latter" too.
  ['acc-circuits', { weights: 2 }],
  // With both losses, with neither, with typecast players, and two rivals for naming.
  ['dc-sae', { weights: 5 }],
  // The chatbot's DIAL at two temperatures and its FiLM, and one of each for the cart.
  ['dial', { 'base weights': 1, 'dial weights': 3, 'adapter requests': 5 }],
  ['dyna-saur', { 'first data': 1, 'motor starts': 1 }],
  // Today's forest, and the first retraining in a world that has moved and in one that has not.
  ['robust-recourse', { 'tree 0 0': 1, 'tree 1 0': 2 }],
  // Distinct questions and alike ones. A router for the alike, three sets of habits and three rivals.
  ['safemoe', { 'base batches': 2, 'router weights': 7 }],
  ['thinking-safety', { folds: 1 }],
])('%s trains each model once', async (slug, runs) => {
  stream.mockClear();
  onWorkedOut(([key, value]) => {
    expect(structuredClone(value), key).toStrictEqual(value);
    freeze(value);
  });
  for (const [path, load] of Object.entries(definitions))
    if (path.includes(`/${slug}/`)) play(await load());
  for (const [name, count] of Object.entries(runs))
    expect(
      stream.mock.calls.filter(([, purpose]) => purpose === name),
      name,
    ).toHaveLength(count);
});

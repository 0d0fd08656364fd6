import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { filled, maxNorm, multiplyTransposed } from '../../src/math/linear';
import {
  editorFamily,
  project,
  promptsOf,
  read,
} from '../../src/papers/flow-hijacking/model/editor';
import {
  DIRECTIONS,
  flowOf,
  landedOn,
  leakOf,
  OWNER,
  polar,
} from '../../src/papers/flow-hijacking/model/flow';
import { layoutOf } from '../../src/papers/flow-hijacking/marks/layout';
import { runsOf } from '../../src/papers/flow-hijacking/marks/shapes';
import { LOGO, patternsOf, pixelsOf, rowsOf } from '../../src/papers/flow-hijacking/model/pictures';
import {
  hijack,
  LAMBDA,
  protect,
  speckled,
  suppress,
  tokenGradients,
} from '../../src/papers/flow-hijacking/model/protection';
import { expectClose, expectGradient, SEEDS } from '../helpers';

const PROMPTS = Object.values(promptsOf(60));
const mse = (a, b) => mean(a, (value, i) => (value - b[i]) ** 2);

test('the leak has its closed-form values', () => {
  expectClose(
    [[1, 0], [0.5, 0], [0, 0], DIRECTIONS[1]].map(leakOf),
    [0.94382, 0.74072, 0.125, 0.02808],
    1e-5,
  );
});

test('shortening the arrow never takes the leak below 1/8', () => {
  for (let i = 0; i <= 150; i++) expect(leakOf([i / 100, 0])).toBeGreaterThanOrEqual(1 / 8);
});

test('the flow samples the mixture', () => {
  const flow = flowOf([0.2, 0], 1, 4000, 100);
  expect(Math.abs(landedOn(flow, OWNER).length / 4000 - flow.leak)).toBeLessThan(0.025);
});

test.each(SEEDS)('every editor reads a clean picture exactly (seed %i)', (seed) => {
  const editor = editorFamily(seed, { kappa: 3 * seed })(seed % 2 ? 1 : 0.4);
  for (const prompt of PROMPTS) {
    [...DIRECTIONS, polar(135)].forEach((direction, k) => {
      const { share, u } = read(editor, editor.pictures[k], prompt);
      expectClose([share, ...u], [prompt.cleanShare, ...direction], 1e-10);
    });
  }
});

describe.each([
  ['suppress', suppress, ({ share }) => share],
  [
    'hijack',
    hijack,
    ({ share, v }, clean, anchor) => LAMBDA * (1 - share) + mse(v, anchor) - mse(v, clean),
  ],
])('%s', (_, loss, written) => {
  const editor = editorFamily(3)(1);
  const gradientAt = (photo, prompt) =>
    tokenGradients(project(editor, photo), prompt, loss(editor, prompt)).map((gradient, j) =>
      multiplyTransposed(editor.maps[j], gradient),
    );

  test.each(PROMPTS)('its gradient matches finite differences of the loss as written', (prompt) => {
    const photo = speckled(editor, 3, 0.1);
    const [clean, anchor] = [OWNER, LOGO].map((k) => read(editor, editor.pictures[k], prompt).v);
    expectGradient(
      () => written(read(editor, photo, prompt), clean, anchor),
      photo,
      gradientAt(photo, prompt),
      1e-8,
    );
  });

  test('every step is a signed step for one of the prompts, clipped to the budget', () => {
    const epsilon = 0.033;
    let before = protect(editor, loss, 3, { epsilon, steps: 0 });
    for (let steps = 1; steps <= 20; steps++) {
      const after = protect(editor, loss, 3, { epsilon, steps });
      const [from, to] = [before.delta.flat(), after.delta.flat()];
      const misses = PROMPTS.map((prompt) =>
        maxNorm(
          gradientAt(before.photo, prompt)
            .flat()
            .map(
              (slope, i) =>
                Math.max(-epsilon, Math.min(epsilon, from[i] - 0.005 * Math.sign(slope))) - to[i],
            ),
        ),
      );
      expect(Math.min(...misses)).toBeLessThan(1e-12);
      expect(maxNorm(to)).toBeLessThanOrEqual(epsilon);
      expectClose(after.history.at(-1).flat(), project(editor, after.photo).flat(), 1e-12);
      before = after;
    }
    expect(maxNorm(protect(editor, loss, 3).delta.flat())).toBe(0.1);
  });
});

test('a photo is drawn as its pattern, four times the size', () => {
  const [pattern] = patternsOf(1);
  const cells = rowsOf(pattern);
  expect(rowsOf(pixelsOf(pattern))).toEqual(
    filled(32, (y) => filled(32, (x) => cells[y >> 2][x >> 2])),
  );
  expect(
    runsOf(
      [
        [1, 1, 0, 1],
        [0, 1, 0, 0],
      ],
      Boolean,
    ),
  ).toBe('M0,0.5h2m1,0h1M1,1.5h1');
});

test('dragging the tip to where it is drawn gives the same arrow', () => {
  const { tip, arrowAt } = layoutOf(170, 180, 106);
  expectClose(arrowAt(tip(polar(-120, 0.8))), [0.8, -120], 0.1);
});

import { mean, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { maxNorm, multiplyTransposed } from '../../src/math/linear';
import {
  attend,
  editorFamily,
  HAT,
  project,
  promptsOf,
  read,
} from '../../src/papers/flow-hijacking/model/editor';
import {
  DIRECTIONS,
  flowOf,
  identityWeights,
  landedOn,
  leakOf,
  OWNER,
  polar,
} from '../../src/papers/flow-hijacking/model/flow';
import { layoutOf } from '../../src/papers/flow-hijacking/marks/layout';
import { runsOf } from '../../src/papers/flow-hijacking/marks/shapes';
import patches from '../../src/papers/flow-hijacking/figures/four-patches.figure';
import { FACES, STAR } from '../../src/papers/flow-hijacking/model/faces';
import { oval, rasterised, WHITE } from '../../src/papers/flow-hijacking/model/ovals';
import { LOGO, picturesOf, rowsOf } from '../../src/papers/flow-hijacking/model/pictures';
import {
  hijack,
  LAMBDA,
  protect,
  speckled,
  suppress,
  tokenGradients,
} from '../../src/papers/flow-hijacking/model/protection';
import { expectClose, expectGradient, play, SEEDS } from '../helpers';

const PROMPTS = Object.values(promptsOf(60));
const mse = (a, b) => mean(a, (value, i) => (value - b[i]) ** 2);

test('the leak has its closed-form values', () => {
  expectClose(
    [[1, 0], [0.5, 0], [0, 0], DIRECTIONS[1]].map(leakOf),
    [0.94382, 0.74072, 0.125, 0.02808],
    1e-5,
  );
});

test('sharpness sets how far a faint pull goes', () => {
  const leaks = (length) =>
    [6, 12, 24].map((sharpness) => identityWeights([length, 0], sharpness)[OWNER]);
  expectClose(leaks(0.2), [0.3, 0.45, 0.66], 0.005);
  expectClose(leaks(1), [0.74, 0.94, 0.998], 0.005);
  expect(leaks(1)[2]).toBeCloseTo(0.998, 3);
});

test.each([
  ['clean', 1, 0.4, [1, 0], 0.94382],
  ['dimmed', 0.7, 1 / 7, [5 / 14, 0], 0.62537],
  ['turned', 1, 0.4, [0.5, 0.5], 0.07138],
])('four patches by hand: %s', (preset, total, share, u, leak) => {
  const { scene } = play(patches, `preset=${preset}`);
  expectClose([scene.total, scene.share, ...scene.u, scene.leak], [total, share, ...u, leak], 1e-5);
  expectClose(scene.chain.at(-1), u);
});

test('the first exercise', () => {
  const { share, v } = attend(
    [1, 1, 1, -1].map((x) => [x, 0, Math.log(0.5), 0]),
    HAT,
  );
  expectClose([share, ...v], [0.25, 0.125, 0]);
});

test('with faces, the budget moves a key as far as it moves a value', () => {
  for (const map of editorFamily(1, { kind: 'faces' })(1).maps)
    expect(sum(map.slice(512), Math.abs)).toBeCloseTo(sum(map.slice(0, 512), Math.abs), 9);
});

test('shortening the arrow never takes the leak below 1/8', () => {
  for (let i = 0; i <= 150; i++) expect(leakOf([i / 100, 0])).toBeGreaterThanOrEqual(1 / 8);
});

test('the flow samples the mixture', () => {
  const flow = flowOf([0.2, 0], 1, 4000, 100);
  expect(Math.abs(landedOn(flow, OWNER).length / 4000 - flow.leak)).toBeLessThan(0.025);
});

test.each(SEEDS)('every editor reads a clean picture exactly (seed %i)', (seed) => {
  const kind = seed % 4 < 2 ? 'faces' : 'blocks';
  const editor = editorFamily(seed, { kappa: 3 * seed, kind })(seed % 2 ? 1 : 0.4);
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
  const editor = editorFamily(3, { kind: 'faces' })(1);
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

test('the editor reads the faces as they are drawn, with room for the largest budget', () => {
  const pictures = picturesOf('faces', 1);
  expect(pictures.map(rowsOf)).toEqual([...FACES, STAR].map(rasterised));
  expect(maxNorm(pictures.flat(2)) + 0.15).toBeLessThanOrEqual(1 + 1e-12);
});

test('half of a tilted oval covers its area, on its own side', () => {
  const half = oval('#ffffff', [16, 16, 6, 12], { bottom: 0, tilt: 90 });
  const rows = rasterised({ backdrop: '#000000', ovals: [half] });
  const area = (from, to) =>
    sum(rows, (row) => sum(row.slice(from, to), (grey) => (grey / WHITE + 1) / 2));
  expectClose([area(0, 16), area(16, 32)], [0, (Math.PI * 6 * 12) / 2], 1.5);
});

test('pixels of one grey are drawn as runs', () => {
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

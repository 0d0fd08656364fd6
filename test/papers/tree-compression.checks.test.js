import { cross, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { isLeaf, leafBoxes, leafCount, predict, splitsOf } from '../../src/math/trees';
import { adaboost, score, totalWeight } from '../../src/papers/tree-compression/model/adaboost';
import { CELLS, centred, takeCensus } from '../../src/papers/tree-compression/model/census';
import { byAnswersOn, compress } from '../../src/papers/tree-compression/model/compression';
import {
  deduplicate,
  findWitness,
  PLANE,
} from '../../src/papers/tree-compression/model/equivalence';
import {
  familyOf,
  sampleTrees,
  STEP,
  treeAt,
} from '../../src/papers/tree-compression/model/painting';
import { BEAKS, PENGUINS, trainingRows } from '../../src/papers/tree-compression/model/penguins';
import { rashomonSet, TESTS } from '../../src/papers/tree-compression/model/rashomon';
import { sparsest } from '../../src/papers/tree-compression/model/sparsest';
import { survey } from '../../src/papers/tree-compression/model/survey';
import box from '../../src/papers/tree-compression/figures/send-a-box.figure';
import {
  boardAt,
  BOARD_TESTS,
  finishedGames,
} from '../../src/papers/tree-compression/model/boards';
import fewest from '../../src/papers/tree-compression/figures/fewest-leaves.figure';
import { drop, guide } from '../../src/papers/tree-compression/model/guides';
import { rivalTests } from '../../src/papers/tree-compression/model/race';
import { play, SEEDS } from '../helpers';

const split = (feature, threshold, left, right) => ({ feature, threshold, left, right });
const GRID = cross([4, 3, 2, 1], [1, 2, 3, 4], (y, x) => [x, y]);
const pictureOf = (tree) => GRID.map((x) => predict(tree, x)).join('');
const goodTrees = (...settings) => rashomonSet(PENGUINS, ...settings).map(({ tree }) => tree);

/** Unlike a grown tree, it may repeat a question or hold a leaf that nothing reaches. */
const randomTree = (random, depth) =>
  depth && random.uniform() < 0.85
    ? split(
        random.integer(2),
        1 + random.integer(3),
        ...filled(2, () => randomTree(random, depth - 1)),
      )
    : random.integer(2);

test('the data hold 342 penguins, 68 of them Chinstraps, all on the map', () => {
  expect([PENGUINS.length, sum(PENGUINS, ({ y }) => y)]).toEqual([342, 68]);
  for (const { x } of PENGUINS)
    expect(x.every((value, f) => BEAKS.low[f] < value && value < BEAKS.high[f])).toBe(true);
});

describe('counting the trees of a painting', () => {
  test.each([
    ['0001', 2, 3],
    ['0100', 2, 3],
    ['0110', 2, 4],
    ['000010000', 24, 5],
    ['0101101001011010', 19450, 16],
    ['1111', 1, 1],
  ])('%s has %i trees, all with %i leaves', (painting, trees, leaves) => {
    const { count, bySize } = familyOf(painting);
    expect([count, bySize[leaves]]).toEqual([trees, trees]);
  });

  test('the step’s 4,669 trees are all different, all draw it, and have the sizes counted', () => {
    const family = familyOf(STEP);
    const trees = filled(family.count, (rank) => treeAt(family, rank));
    expect(new Set(trees.map((tree) => JSON.stringify(tree))).size).toBe(4669);
    expect(new Set(trees.map(pictureOf))).toEqual(new Set([STEP]));
    const sizes = trees.map(leafCount);
    expect(family.bySize).toEqual(filled(17, (n) => sizes.filter((size) => size === n).length));
  });

  test('a family smaller than the sample is returned whole', () => {
    expect(sampleTrees(familyOf('0110'), 16, stream(1, 'sample'))).toHaveLength(2);
  });
});

describe('the exact test', () => {
  test('ignores the order of questions, and finds a moved threshold', () => {
    const xFirst = (threshold) => split(0, threshold, 0, split(1, 1, 0, 1));
    expect(findWitness(xFirst(1), split(1, 1, 0, split(0, 1, 0, 1)))).toBeUndefined();
    expect(findWitness(xFirst(1), xFirst(2))).toEqual([2, 2]);
    expect(findWitness(0, 1)).toEqual([0, 0]);
  });

  test('finds a true witness exactly when the pictures differ', () => {
    const random = stream(1, 'pairs');
    const verdicts = filled(3000, () => {
      const [a, b] = filled(2, () => randomTree(random, 3));
      const witness = findWitness(a, b);
      expect(witness === undefined).toBe(pictureOf(a) === pictureOf(b));
      if (witness) expect(predict(a, witness)).not.toBe(predict(b, witness));
      return !witness;
    });
    expect(sum(verdicts)).toBeGreaterThan(50);
  });
});

describe('sending a box', () => {
  const pieces = (state) =>
    ['left', 'low', 'high'].map((name) => play(box, `${state}&box=${name}`).pieces);

  test('down the twin gives 2 + 1 + 1 pieces, and no clash', () => {
    expect(pieces('preset=twins')).toEqual([2, 1, 1]);
    expect(play(box, 'preset=twins')).toMatchObject({ pieces: 4, clashes: 0 });
  });

  test('down the guide that says 44 gives 3 + 1 + 1 pieces, and one strip clashes', () => {
    expect(pieces('preset=clash')).toEqual([3, 1, 1]);
    const { scene } = play(box, 'preset=clash');
    expect(scene.pieces.filter(({ clash }) => clash)).toMatchObject([
      { low: [44, 17], high: [46, Infinity] },
    ]);
    expect(scene.witness).toEqual([46, 18]);
  });

  test('clashes at every length but 46', () => {
    for (const [length, first] of cross(range(40, 53), ['length', 'depth']))
      expect(play(box, `length=${length}&first=${first}`).clashes > 0).toBe(length !== 46);
  });

  test('to the bottom of any tree gives its leaves’ boxes', () => {
    const random = stream(1, 'drops');
    for (const tree of filled(100, () => randomTree(random, 4)))
      expect(
        drop(PLANE, tree, 4).map(({ low, high, landed }) => ({ low, high, value: landed })),
      ).toEqual(leafBoxes(tree, PLANE));
  });
});

describe('the race', () => {
  test('has 958 finished games, 626 of them won by x', () => {
    const games = finishedGames(null);
    expect([games.length, sum(games, ({ y }) => y)]).toEqual([958, 626]);
  });

  test('draws a witness as a board that every test treats alike', () => {
    const x = [-0.5, 0.5, 1.5, 0, -1, 1, 0, 0, 0];
    const passes = (input) =>
      BOARD_TESTS.map(({ feature, threshold }) => input[feature] <= threshold);
    expect(passes(boardAt(x))).toEqual(passes(x));
  });

  test.each([0, 5])('counts what a rival with %i inputs would really run', (count) => {
    const { trees, filings } = takeCensus(goodTrees(3, 0.03), 1);
    const inputs = PENGUINS.slice(160, 160 + count).map(({ x }) => x);
    const kept = [];
    let tests = 0;
    for (const tree of trees) {
      const alike = kept.filter((other) =>
        inputs.every((x) => predict(other, x) === predict(tree, x)),
      );
      if (!alike.some((other) => ++tests && !findWitness(tree, other))) kept.push(tree);
    }
    expect(rivalTests(trees, filings, inputs)).toBe(tests);
    if (!count) expect(tests).toBe(1101);
  });
});

describe('the sparsest form', () => {
  test('drops a needless first question', () => {
    const upper = split(1, 1, 0, 1);
    expect(sparsest(split(0, 1, upper, upper))).toEqual(upper);
  });

  test('deals the wordy guide’s boxes as worked by hand', () => {
    const { tries } = play(fewest, 'preset=sparsest').scene;
    const hand = ({ rows, leaves }) => `${rows.map((row) => row + 1).join('')}: ${leaves}`;
    expect(tries.map(({ sides }) => sides.map(hand))).toEqual([
      ['123: 3', '45: 2'],
      ['12: 1', '1345: 2'],
      ['14: 1', '235: 2'],
    ]);
    expect(tries.slice(1).map(({ tree }) => tree)).toEqual([
      guide(46, 'length'),
      guide(46, 'depth'),
    ]);
  });

  test('is a twin, and as small as any tree for its picture', () => {
    const random = stream(1, 'trees');
    for (const tree of filled(500, () => randomTree(random, 6))) {
      const smallest = sparsest(tree);
      expect(pictureOf(smallest)).toBe(pictureOf(tree));
      expect(findWitness(smallest, tree)).toBeUndefined();
      expect(leafCount(smallest)).toBe(familyOf(pictureOf(tree)).bySize.findIndex(Boolean));
      expect(leafCount(smallest)).toBeLessThanOrEqual(leafCount(tree));
    }
  });
});

describe('the Rashomon set', () => {
  test.each([
    [0.01, 25, 2],
    [0.02, 63, 7],
    [0.03, 158, 19],
    [0.05, 445, 58],
  ])('with slack %f has %i trees and %i boundaries', (slack, trees, boundaries) => {
    const census = takeCensus(goodTrees(3, slack), 1);
    expect([census.trees.length, census.stacks.length]).toEqual([trees, boundaries]);
  });

  test('equals a search with no pruning', () => {
    const rows = PENGUINS.filter((_, i) => i % 3 === 0);
    function every(here, depth) {
      const ones = sum(here, ({ y }) => y);
      const label = 2 * ones > here.length ? 1 : 0;
      const leaf = { tree: label, cost: (label ? here.length - ones : ones) / rows.length + 0.01 };
      const splits = (depth ? TESTS : []).flatMap(({ feature, threshold }) => {
        const sides = [true, false].map((side) =>
          here.filter(({ x }) => x[feature] <= threshold === side),
        );
        if (sides.some((side) => !side.length)) return [];
        return cross(...sides.map((side) => every(side, depth - 1)))
          .filter(([a, b]) => !isLeaf(a.tree) || a.tree !== b.tree)
          .map(([a, b]) => ({
            tree: split(feature, threshold, a.tree, b.tree),
            cost: a.cost + b.cost,
          }));
      });
      return [leaf, ...splits];
    }
    const all = every(rows, 3);
    const best = Math.min(...all.map(({ cost }) => cost));
    const written = (found) => found.map(({ tree }) => JSON.stringify(tree)).sort();
    const expected = written(all.filter(({ cost }) => cost <= best + 0.03 + 1e-12));
    expect(expected.length).toBeGreaterThan(50);
    expect(written(rashomonSet(rows, 3, 0.03))).toEqual(expected);
  });

  test.each(SEEDS)('is sorted as its truth tables are, in order %i', (seed) => {
    const trees = stream(seed, 'order').shuffled(goodTrees(3, 0.05));
    const tables = trees.map((tree) => CELLS.map(({ centre }) => predict(tree, centre)).join(''));
    const { filings, witnesses } = deduplicate(trees);
    expect(filings.map(({ representative }) => representative)).toEqual(
      tables.map((table) => tables.indexOf(table)),
    );
    expect(filings.at(-1).exactTests).toBeLessThan(trees.length);
    expect(witnesses.length).toBeLessThan(new Set(tables).size);
    for (const x of witnesses)
      expect(trees.map((tree) => predict(tree, centred(x)))).toEqual(
        trees.map((tree) => predict(tree, x)),
      );
  });
});

describe('AdaBoost', () => {
  test('weights its first trees as worked by hand, and stops at a perfect one', () => {
    const examples = [0, 0, 1, 1, 0].map((y, x) => ({ x: [x, 0], y }));
    const [first, second] = adaboost(examples, 1, 2);
    expect(first.tree).toEqual(split(0, 1.5, 0, 1));
    expect(first.weight).toBeCloseTo(Math.log(4), 12);
    expect(second.weight).toBeCloseTo(Math.log(3), 12);
    expect(adaboost(examples, 2, 9).map(({ weight }) => weight)).toEqual([1]);
  });

  test.each([1, 2, 3, 4])('keeps its weight and scores when compressed at depth %i', (depth) => {
    const ensemble = adaboost(trainingRows(1), depth, 100);
    const survivors = compress(ensemble);
    expect(totalWeight(survivors)).toBeCloseTo(totalWeight(ensemble), 10);
    const splits = ensemble.flatMap(({ tree }) => splitsOf(tree));
    const [lengths, depths] = [0, 1].map((f) => [
      -1e9,
      1e9,
      ...splits.filter(({ feature }) => feature === f).map(({ threshold }) => threshold),
    ]);
    const gaps = cross(new Set(lengths), new Set(depths)).map((x) =>
      Math.abs(score(ensemble, x) - score(survivors, x)),
    );
    expect(Math.max(...gaps)).toBeLessThan(1e-12);
  });

  test('the survey’s areas match a fine grid of probes', () => {
    const rows = trainingRows(3);
    const ensemble = adaboost(rows, 2, 100);
    const rough = compress(ensemble, byAnswersOn(rows));
    const probes = cross(range(32.04, 60, 0.1), range(13.04, 22, 0.1));
    const scores = probes.map((x) => [score(ensemble, x), score(rough, x)]);
    const share = (differs) => scores.filter(differs).length / probes.length;
    const { scoreChanged, decisionChanged } = survey(ensemble, rough);
    expect(scoreChanged / share(([a, b]) => Math.abs(a - b) > 1e-12)).toBeCloseTo(1, 0.7);
    expect(decisionChanged / share(([a, b]) => a > 0.5 !== b > 0.5)).toBeCloseTo(1, 0.7);
  });
});

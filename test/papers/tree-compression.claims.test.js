// What the article and its captions say about the toy.
import { maxIndex, mean, minIndex, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { isLeaf, leafCount } from '../../src/math/trees';
import { score, totalLeaves } from '../../src/papers/tree-compression/model/adaboost';
import { CELLS, takeCensus } from '../../src/papers/tree-compression/model/census';
import { compress, keepApart } from '../../src/papers/tree-compression/model/compression';
import { findWitness } from '../../src/papers/tree-compression/model/equivalence';
import paint from '../../src/papers/tree-compression/figures/paint-a-boundary.figure';
import { trainingRows } from '../../src/papers/tree-compression/model/penguins';
import { rashomonSet } from '../../src/papers/tree-compression/model/rashomon';
import census from '../../src/papers/tree-compression/figures/rashomon-census.figure';
import squeeze from '../../src/papers/tree-compression/figures/squeeze-adaboost.figure';
import race from '../../src/papers/tree-compression/figures/race-to-sort.figure';
import guides from '../../src/papers/tree-compression/figures/two-field-guides.figure';
import { guide, WORDY } from '../../src/papers/tree-compression/model/guides';
import { leavesSaved } from '../../src/papers/tree-compression/model/savings';
import { play, SEEDS } from '../helpers';
import { reported } from '../../src/papers/tree-compression/reported';

function trimTwigs(tree) {
  if (isLeaf(tree)) return tree;
  const [left, right] = [tree.left, tree.right].map(trimTwigs);
  return isLeaf(left) && left === right ? left : { ...tree, left, right };
}

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, preset) => play(figure, `preset=${preset}&seed=${seed}`);

  test('the paintings have the trees that their captions say', () => {
    expect(at(paint, 'step')).toMatchObject({ trees: 4669, fewest: 4, 'sparsest-trees': 5 });
    expect(at(paint, 'island')).toMatchObject({ fewest: 5, 'sparsest-trees': 24 });
    expect(at(paint, 'chessboard')).toMatchObject({ trees: 19450, fewest: 16 });
    const line = at(paint, 'one-line');
    expect(line.fewest).toBe(2);
    // From 9 to 13 questions.
    expect(sum(line.scene.bySize.slice(10, 15)) / line.trees).toBeGreaterThan(0.75);
    const { trees } = at(paint, 'step').scene;
    expect(new Set(trees.map((tree) => JSON.stringify(tree))).size).toBe(16);
    for (const tree of trees) expect(findWitness(tree, trees[0])).toBeUndefined();
  });

  test('the order of sorting changes neither the stacks nor the vote', () => {
    const twins = at(census, 'twins');
    expect(twins).toMatchObject({ trees: 158, boundaries: 19 });
    expect(twins['exact-tests']).toBeLessThan(158);
    expect(CELLS[twins.scene.swayed].centre).toEqual([55, 17.5]);
    expect(twins.vote).toBeCloseTo(148 / 158, 9);
    expect(at(census, 'fair-vote').vote).toBeCloseTo(15 / 19, 9);
    expect(at(census, 'deeper')).toMatchObject({ trees: 3396, boundaries: 75 });
  });

  test('most good trees are redundant on other samples of the penguins too', () => {
    const trees = rashomonSet(trainingRows(seed), 3, 0.03).map(({ tree }) => tree);
    expect(takeCensus(trees, seed).stacks.length / trees.length).toBeLessThan(0.2);
  });

  test('compression changes no score, and saves less as trees deepen', () => {
    const runs = [1, 2, 3, 4].map((depth) => play(squeeze, `depth=${depth}&seed=${seed}`));
    for (const run of runs) {
      expect(run).toMatchObject({ 'score-changed': 0, 'decision-changed': 0 });
      expect(run.scene.largestChange).toBeLessThan(1e-14);
    }
    const saved = runs.map((run) => run.saved);
    expect(saved).toEqual(saved.toSorted((a, b) => b - a));
    expect(saved[1]).toBeGreaterThan(1 / 3);
    const [stumps, , , deep] = runs;
    expect(stumps.trees).toBeLessThanOrEqual(15);
    expect(stumps.scene.leaves.merged).toBeGreaterThan(100 * stumps.scene.leaves.shrunk);
    expect(deep.trees / deep.scene.ensemble.length).toBeGreaterThan(0.95);
    expect(deep.scene.leaves.shrunk).toBeGreaterThan(2 * deep.scene.leaves.merged);
  });

  test('lookalikes change the score, though never for a training penguin', () => {
    const { scene, ...readouts } = at(squeeze, 'lookalikes');
    expect(readouts['score-changed']).toBeGreaterThan(0);
    expect(readouts['decision-changed']).toBeLessThan(0.01);
    for (const { x } of trainingRows(seed))
      expect(score(scene.survivors, x)).toBeCloseTo(score(scene.ensemble, x), 12);
  });

  test('trimming twigs finds over 95% of what the search finds at depth 2', () => {
    const { ensemble } = at(squeeze, 'squeezed').scene;
    const trimmed = sum(ensemble, ({ tree }) => leafCount(tree) - leafCount(trimTwigs(tree)));
    const searched = totalLeaves(ensemble) - totalLeaves(compress(ensemble, keepApart));
    expect(trimmed / searched).toBeGreaterThan(0.95);
  });
});

test('the census presets compare the trees that their captions describe', () => {
  const [twins, apart, early] = ['twins', 'witness', 'early'].map(
    (name) => play(census, `preset=${name}`).scene,
  );
  expect(twins.witness).toBeUndefined();
  expect(twins.compared.map(leafCount)).toEqual([4, 6]);
  expect(apart.witness).toEqual([45, 17.5]);
  expect([early.sorted, early.witnesses.length]).toEqual([12, 7]);
  expect(early.filings[11].rival).toBe(early.pair[0]);
});

test('the lookalikes shown are the clearest of ten, and the mildest flips no decision', () => {
  const runs = SEEDS.map((seed) => play(squeeze, `preset=lookalikes&seed=${seed}`));
  const changed = runs.map((run) => run['score-changed']);
  expect(SEEDS[maxIndex(changed)]).toBe(squeeze.params.seed.default);
  const mildest = runs[minIndex(changed)];
  expect(mildest['score-changed']).toBeCloseTo(0.003, 3);
  expect(mildest['decision-changed']).toBe(0);
  const [before, after] = runs[maxIndex(changed)].scene.scores;
  expect(Math.abs(before - after)).toBeGreaterThan(0.001);
});

test('at depth 3, most runs save a little under the reported share', () => {
  const saved = SEEDS.map((seed) => play(squeeze, `depth=3&seed=${seed}`).saved);
  expect(
    saved.filter((share) => share > 0.1 && share < reported['leaves-removed'].value).length,
  ).toBeGreaterThanOrEqual(8);
});

test('the opening’s guides are the ones that it draws and describes', () => {
  const { scene, ...readouts } = play(guides, 'preset=twins');
  expect(readouts).toMatchObject({
    guides: 158,
    opinions: 19,
    'leaves-before': 805,
    'leaves-after': 83,
  });
  expect(scene.guides).toEqual([guide(46, 'length'), guide(46, 'depth')]);
  expect(scene.disputed).toEqual([]);
  expect([scene.wordy.before, leafCount(scene.wordy.after)]).toEqual([WORDY, 3]);
  const apart = play(guides, 'preset=witness').scene;
  expect([apart.guides[1], apart.answers]).toEqual([guide(44, 'length'), [0, 1]]);
});

test('the quiz goes as the story tells it', () => {
  const [five, six, seven] = [5, 6, 7].map((sorted) => play(census, `sorted=${sorted}`).scene);
  expect(five.filings[2].representative).toBe(1);
  expect(five.quiz.rows.map(({ answers }) => answers.join(''))).toEqual([
    '111',
    '010',
    '000',
    '110',
  ]);
  expect(six.quiz).toMatchObject({ tested: 4, twins: true, witnesses: { length: 3 } });
  expect(seven.quiz).toMatchObject({ tested: 3, twins: false, witnesses: { length: 4 } });
});

test('shrinking alone removes most from stumps, 45 of which give one answer', () => {
  const saved = [1, 2, 3, 4].map((depth) => play(squeeze, `depth=${depth}&merge=none`).saved);
  expect(saved[0]).toBeCloseTo(45 / 200, 12);
  expect(maxIndex(saved)).toBe(0);
  const { survivors } = play(squeeze, 'depth=1&merge=none').scene;
  expect(survivors.filter(({ tree }) => tree === 0)).toHaveLength(45);
});

test('at depth 3, noughts and crosses saves about the reported share', () => {
  const saved = SEEDS.map((seed) => leavesSaved({ task: 'boards', depth: 3, seed }));
  expect(Math.abs(mean(saved) - reported['leaves-removed'].value)).toBeLessThan(0.02);
});

test('the quiz stays under a test per tree, far ahead of trying each stack, and about ties 100 boards', () => {
  const at = (preset) => SEEDS.map((seed) => play(race, `preset=${preset}&seed=${seed}`));
  const [small, large, few] = ['small', 'large', 'few-boards'].map(at);
  for (const run of small) expect(run).toMatchObject({ trees: 384, scene: { stacks: 130 } });
  for (const run of small) expect(run['stack-tests'] / run.trees).toBeGreaterThan(48);
  for (const run of large) expect(run).toMatchObject({ trees: 4068, scene: { stacks: 1784 } });
  for (const run of large) expect(run['stack-tests']).toBeGreaterThan(3e6);
  for (const run of [...small, ...large]) expect(run['quiz-tests']).toBeLessThan(run.trees);
  for (const run of few) expect(run['board-tests']).toBeGreaterThan(2 * run['quiz-tests']);
  for (const run of small) expect(run['board-tests']).toBeLessThan(run['quiz-tests']);
  const ratio = mean(large, (run) => run['board-tests'] / run['quiz-tests']);
  expect(Math.abs(ratio - 1)).toBeLessThan(0.15);
});

// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import {
  candidateRows,
  channelOf,
  componentOf,
  threshold,
  trace,
  without,
} from '../../src/papers/acc-circuits/model/acc';
import {
  componentOutputs,
  partOf,
  tokenRead,
} from '../../src/papers/acc-circuits/model/components';
import { DEFAULT_SEED } from '../../src/papers/acc-circuits/figures/controls';
import wires from '../../src/papers/acc-circuits/figures/cut-the-signal.figure';
import { LINK_NAMES } from '../../src/papers/acc-circuits/marks/labels';
import many from '../../src/papers/acc-circuits/figures/one-task-many-circuits.figure';
import { LENGTH, NAMES, places } from '../../src/papers/acc-circuits/model/prompts';
import sieve from '../../src/papers/acc-circuits/figures/signal-sieve.figure';
import { jaccardDistance, SURVEY } from '../../src/papers/acc-circuits/model/survey';
import { trained } from '../../src/papers/acc-circuits/model/training';
import { cutWires } from '../../src/papers/acc-circuits/model/wires';
import { softmax } from '../../src/math/linear';
import swap from '../../src/papers/acc-circuits/figures/swap-the-seats.figure';
import opening from '../../src/papers/acc-circuits/figures/who-lent-it.figure';
import { wiresOf } from '../../src/papers/acc-circuits/marks/wiring';
import { SEATINGS, seatings } from '../../src/papers/acc-circuits/model/seats';
import { forward, mainHead } from '../../src/papers/acc-circuits/model/transformer';
import { expectClose, play, SEEDS } from '../helpers';

const PAIRS = NAMES.flatMap((a) =>
  NAMES.filter((b) => b !== a).map((b) => `lender=${a}&borrower=${b}`),
);

describe.each(SEEDS)('seed %i', (seed) => {
  const at = (figure, state) => play(figure, `${state}&seed=${seed}`);
  const cutting = (...cut) => SURVEY.map((prompt) => cutWires(trained(seed), prompt, cut));

  test('the model is always right, and the wires mean what we say on average', () => {
    expect(cutting().map(({ item }) => item)).toEqual(SURVEY.map(({ items }) => items[0]));
    const [intact, name, word, both] = [[], ['name'], ['word'], ['name', 'word']].map((cut) => {
      const results = cutting(...cut);
      const [lender, borrower] = ['onLender', 'onBorrower'].map((key) =>
        mean(results, (one) => one[key]),
      );
      return { lender, borrower, elsewhere: 1 - lender - borrower };
    });
    expect(intact.lender).toBeGreaterThan(0.75);
    expect(name.borrower).toBeGreaterThan(intact.borrower + 0.1);
    expect(word.elsewhere).toBeGreaterThan(intact.elsewhere + 0.1);
    expect(word.borrower).toBeLessThan(0.06);
    expect(both.lender).toBeLessThan(0.3);
  });

  test('a few signals carry the attention, and other channels do not', () => {
    const [traced, control, keys] = ['traced', 'control', 'keys'].map((preset) =>
      PAIRS.map((pair) => at(sieve, `preset=${preset}&${pair}`)),
    );
    for (const runs of [traced, keys]) {
      expect(mean(runs, ({ removed }) => removed)).toBeLessThan(3.5);
      for (const { after } of runs) expect(after).toBeLessThan(0.3125);
    }
    expect(mean(control, ({ before, after }) => before - after)).toBeLessThan(0.1);
  });

  test('circuits group by names alone, and share parts more than signals', () => {
    const [signals, parts] = ['signals', 'parts'].map((name) => at(many, `preset=${name}`));
    expect(signals.between - signals.within).toBeGreaterThan(0.3);
    expect(parts.between).toBeLessThan(signals.between - 0.05);
    for (const sort of ['order', 'template', 'language']) {
      const { within, between } = at(many, `sort=${sort}`);
      expect(between - within).toBeLessThan(0.03);
    }
  });

  test('most answers survive one cut, and a lower τ cuts more', () => {
    const [usual, deep] = ['signals', 'deep-cut'].map((name) => at(many, `preset=${name}`));
    const size = ({ scene }) =>
      mean(scene.circuits, ({ traces }) => traces.flat().flatMap(({ signals }) => signals).length);
    expect(usual['right-one']).toBeGreaterThan(0.5);
    expect(usual['right-both']).toBeLessThan(usual['right-one']);
    expect(size(deep)).toBeGreaterThan(size(usual));
    expect(deep['right-both']).toBeLessThan(usual['right-both']);
  });

  if (seed !== DEFAULT_SEED) return;

  test('the opening story’s numbers', () => {
    const percents = (state, ...names) =>
      names.map((name) => Math.round(100 * play(opening, state)[name]));
    expect(['Bob', 'Ann'].map((name) => play(opening, `borrower=${name}`).scene.answer)).toEqual([
      'map',
      'cup',
    ]);
    expect(percents('', 'ann', 'left')).toEqual([94, 94]);
    expect(percents('cut=name', 'ann', 'bob')).toEqual([36, 41]);
    expect(['rest', 'signals'].flatMap((snip) => percents(`snip=${snip}`, 'left'))).toEqual([
      85, 29,
    ]);
    expect(play(opening).found).toBe(2);
    for (const cut of ['name', 'word', 'name,word'])
      expect(play(wires, `cut=${cut}`).scene.item).toBe(0);
  });

  test('the cards show the very sets whose distance is measured', () => {
    const { circuits, distances } = play(many).scene;
    const sets = circuits.map(
      ({ traces }) => new Set(wiresOf(traces, 'signals').map(({ key }) => key)),
    );
    expect(sets.map((set) => jaccardDistance(sets[0], set))).toEqual(distances[0]);
    expect([circuits[0].main, sets[0].size, sets[16].size]).toEqual([1, 7, 3]);
    expect(distances[0][16]).toBeCloseTo(1 - 1 / 9);
  });

  test('both challenges on the answering side can be met', () => {
    const after = (state) => play(sieve, `side=source&step=0&${state}`).after;
    expect(after('lender=Eva&borrower=Ann&picks=E-1,A2-1')).toBeCloseTo(0.255, 2);
    expect(after('picks=E-1,A2-3,A5-3')).toBeCloseTo(0.953, 2);
  });

  test('the running example behaves as described', () => {
    const [name, word, both] = ['cut-name', 'cut-word', 'cut-both'].map((preset) =>
      at(wires, `preset=${preset}`),
    );
    expect(Math.abs(name.lender - name.borrower)).toBeLessThan(0.1);
    expect(name.elsewhere).toBeLessThan(0.25);
    expect(word.elsewhere).toBeGreaterThan(0.25);
    expect(word.borrower).toBeLessThan(0.02);
    expect(Math.max(...both.scene.attention)).toBeLessThan(0.2);
    expect(cutting('name').some(({ onLender }) => onLender > 0.8)).toBe(true);

    const { signals, edges } = at(sieve, 'preset=traced').scene;
    expect([tokenRead(componentOf(signals[0])), componentOf(signals[1])]).toEqual([6, 0]);
    expect(signals.map(channelOf)).toEqual([1, 1]);
    const [one, two] = at(sieve, 'preset=traced').scene.votes;
    expectClose(
      one.map((vote) => (vote * two[1]) / one[1]),
      two,
    );
    expect(Math.max(...one)).toBe(one[1]);
    expect(at(sieve, 'preset=keys').removed).toBe(3);
    expect(edges[0].upstream).toBeGreaterThan(0);
    const dust = LINK_NAMES.filter((_, id) => !signals.includes(id));
    const swept = at(sieve, `step=0&picks=${dust}`);
    expect(swept.removed).toBe(134);
    expect(swept.after).toBeCloseTo(swept.scene.alone, 9);
    expect(swept.after).toBeGreaterThan(0.7);
    expect(at(sieve, 'preset=control').after).toBeGreaterThan(0.85);

    const { circuits, distances } = at(many, 'preset=signals').scene;
    // Neighbours in the survey differ in language, and not in names, order or phrasing.
    expect(mean(distances, (row, i) => row[i ^ 1])).toBeLessThan(0.2);
    const leaders = NAMES.map((_, pair) =>
      mean(circuits.slice(8 * pair, 8 * pair + 8), ({ main }) => main),
    );
    expect(leaders).toEqual(expect.arrayContaining([0, 1]));
  });
});

test('ranking by the vote for the lender is as good as credit in eight models, and far worse in two', () => {
  const extras = SEEDS.map((seed) => {
    const model = trained(seed);
    const extra = SURVEY.map((prompt) => {
      const [pass, { lender }] = [forward(model, prompt), places(prompt)];
      const head = model.layers[1][mainHead(pass, prompt)];
      const rows = candidateRows(
        head,
        pass.inputs[1],
        componentOutputs(model, pass),
        'destination',
      );
      const ranked = [...rows.keys()].sort((a, b) => rows[b][lender] - rows[a][lender]);
      let count = 0;
      while (softmax(without(rows, ranked.slice(0, count)))[lender] >= threshold(LENGTH)) count++;
      return count - trace(rows, lender, threshold(LENGTH)).signals.length;
    });
    return mean(extra);
  });
  expect(extras.filter((extra) => Math.abs(extra) < 0.5)).toHaveLength(8);
  expect(extras.filter((extra) => extra > 10)).toHaveLength(2);
});

describe('swapping the seats', () => {
  const share = (outcomes, wanted) => mean(outcomes, (outcome) => Number(outcome === wanted));
  const tallies = (kept) =>
    SEEDS.map((seed) => play(swap, `seed=${seed}&kept=${kept}`).scene.tally);
  /** How much more often a name follows the person than a place does. */
  const gap = ({ name, place }) => share(name, 'person') - share(place, 'person');

  test('in the example, one light follows Ann and the other stays on her chair', () => {
    for (const kept of ['whole', 'signals']) {
      const { name, place } = play(swap, `kept=${kept}&swapped=0`);
      expect(Math.min(name, place)).toBeGreaterThan(0.8);
    }
    const [name, place] = play(swap).scene.rooms;
    expect(Math.min(name.ann, place.bob)).toBeGreaterThan(0.8);
    expect([name.signals, place.signals]).toEqual([2, 2]);
    expect(gap(play(swap, 'kept=whole').scene.tally)).toBe(1);
  });

  test.each(SEEDS)(
    'the model learns both structures, and its query tells them apart, seed %i',
    (seed) => {
      expect(mean(seatings(seed), ({ right }) => Number(right))).toBeGreaterThan(0.85);
      expect(gap(play(swap, `seed=${seed}&kept=whole`).scene.tally)).toBeGreaterThan(0.5);
    },
  );

  test('about two signals tell them apart in nine models of ten, and decoys do not', () => {
    const [signals, decoys] = ['signals', 'decoys'].map(tallies);
    expect(
      mean(
        SEEDS.flatMap((seed) => seatings(seed)),
        (one) => one.signals.length,
      ),
    ).toBeCloseTo(2, 0);
    expect(mean(signals, ({ name }) => share(name, 'person'))).toBeCloseTo(0.75, 1);
    expect(mean(signals, ({ place }) => share(place, 'seat'))).toBeCloseTo(0.75, 1);
    expect(signals.filter((tally) => gap(tally) > 0.25)).toHaveLength(9);
    expect(Math.abs(mean(decoys, gap))).toBeLessThan(0.1);
    expect(mean(decoys, ({ name, place }) => share([...name, ...place], 'lost'))).toBeGreaterThan(
      0.4,
    );
  });

  test('yet the signals do not cluster by structure', () => {
    const [among, across] = [false, true].map((byPlace) =>
      mean(SEEDS, (seed) => {
        const sets = seatings(seed).map(
          ({ signals }) =>
            new Set(signals.map((id) => `${partOf(componentOf(id))} ${channelOf(id)}`)),
        );
        const built = (wanted) => sets.filter((_, i) => SEATINGS[i].byPlace === wanted);
        return mean(
          built(false).flatMap((a) =>
            built(byPlace)
              .filter((b) => b !== a)
              .map((b) => jaccardDistance(a, b)),
          ),
        );
      }),
    );
    expect(across - among).toBeLessThan(0.15);
  });
});

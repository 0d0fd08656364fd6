// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { channelOf, componentOf } from '../../src/papers/acc-circuits/model/acc';
import { tokenRead } from '../../src/papers/acc-circuits/model/components';
import { DEFAULT_SEED } from '../../src/papers/acc-circuits/figures/controls';
import wires from '../../src/papers/acc-circuits/figures/cut-the-signal.figure';
import { LINK_NAMES } from '../../src/papers/acc-circuits/marks/labels';
import many from '../../src/papers/acc-circuits/figures/one-task-many-circuits.figure';
import { NAMES } from '../../src/papers/acc-circuits/model/prompts';
import sieve from '../../src/papers/acc-circuits/figures/signal-sieve.figure';
import { SURVEY } from '../../src/papers/acc-circuits/model/survey';
import { trained } from '../../src/papers/acc-circuits/model/training';
import { cutWires } from '../../src/papers/acc-circuits/model/wires';
import { play, SEEDS } from '../helpers';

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

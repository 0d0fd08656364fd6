import { mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { stage } from '../../../math/progress';
import { compact } from '../../../math/scalar';
import { threshold } from '../model/acc';
import { DEFAULT_SEED, TOY } from './controls';
import { shortName } from '../marks/labels';
import { LENGTH, wordsOf } from '../model/prompts';
import {
  groupOf,
  jaccardDistance,
  LOWEST_TAU,
  members,
  separation,
  stopAt,
  SURVEY,
  tracePrompt,
} from '../model/survey';
import { trained } from '../model/training';

export default defineFigure({
  title: 'Does every sentence use the same circuit?',
  caption:
    'Each card is the circuit for one sentence, named by who lends to whom. Lines carry signals from the embedding E and first-layer heads A and B to second-layer heads C and D, on the asking side (round) or the answering side (square). Tap a card to compare the others with it. Lower the threshold τ and the circuits grow; the last panel shows which answers survive cutting them.',
  params: {
    grain: view(
      choice({
        label: 'Compare',
        default: 'signals',
        labels: { signals: 'signals', parts: 'parts only' },
      }),
    ),
    sort: view(
      choice({
        label: 'Sort by',
        default: 'names',
        labels: { names: 'names', order: 'order', template: 'phrasing', language: 'language' },
      }),
    ),
    tau: view(
      number({
        label: 'Threshold τ',
        default: threshold(LENGTH),
        min: LOWEST_TAU,
        max: 0.6,
        step: 0.0125,
        format: percent(),
      }),
    ),
    prompt: view(
      number({ label: 'Sentence', default: 1, min: 1, max: SURVEY.length, integer: true }),
    ),
    seed: seed(DEFAULT_SEED),
  },
  presets: [
    {
      name: 'signals',
      label: 'By signals',
      caption: 'Sentences with other names often use other heads and other channels.',
      values: {},
    },
    {
      name: 'parts',
      label: 'By parts',
      caption: 'Ignore the channels, and sentences with different names look more alike.',
      values: { grain: 'parts' },
    },
    {
      name: 'language',
      label: 'By language',
      caption: 'The wiring hardly changes with the language, so neither forms a block.',
      values: { sort: 'language' },
    },
    {
      name: 'deep-cut',
      label: 'Cut deeper',
      caption: 'A lower threshold makes bigger circuits, and cutting them does more damage.',
      values: { tau: LOWEST_TAU },
    },
  ],
  parts: {
    cards: 'Circuits, as cards',
    second: 'A second card',
    six: 'Six cards',
    controls: 'How circuits are compared',
    matrix: 'The distance between every two circuits',
    answers: 'The answers that survive a cut',
  },
  beats: [
    {
      name: 'one',
      headline: 'One sentence’s signals fit on a card.',
      picture: 'Seven lines run from senders E and A up to channels of heads C and D.',
      show: ['cards'],
    },
    {
      name: 'two',
      headline: 'Two sentences’ circuits share one signal out of nine.',
      picture: 'Beside it is the card for Cai lending to Dev. One line is blue in both.',
      values: { grain: 'signals', sort: 'names', prompt: 1 },
      show: ['cards', 'second'],
    },
    {
      name: 'six',
      headline: 'Other names mostly give other circuits.',
      picture: 'Six cards, each with its distance from the first. All are far from it.',
      values: { grain: 'signals', sort: 'names', prompt: 1 },
      show: ['cards', 'second', 'six'],
    },
    {
      name: 'matrix',
      headline: 'Our toy’s circuits group by names.',
      picture: 'A 48 by 48 matrix has six dark blocks down its diagonal, and is pale elsewhere.',
      values: { grain: 'signals', sort: 'names', prompt: 1 },
      show: ['matrix'],
    },
    {
      name: 'answers',
      headline: 'Moving a head’s attention need not change the answer.',
      picture:
        'Three groups of 48 marks. All are right with no cut, most with one head cut, and fewer with both.',
      values: { tau: threshold(LENGTH) },
      show: ['answers'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const model = trained(seed, stage(progress, 0, 0.95));
    return compact(
      SURVEY.map((prompt) => tracePrompt(model, prompt)),
      3,
    );
  },
  measure(traced, { grain, sort, tau }) {
    const circuits = traced.map(({ main, traces: whole, answers }, i) => {
      const traces = whole.map((sides) => sides.map((one) => stopAt(one, tau)));
      const [a, b] = traces.map(([destination]) => destination.signals.length);
      const [item] = SURVEY[i].items;
      const one = main ? answers[0][b] : answers[a][0];
      return {
        main,
        traces,
        right: { none: answers[0][0] === item, one: one === item, both: answers[a][b] === item },
      };
    });
    const sets = circuits.map(({ traces }) => members(traces, grain));
    const distances = sets.map((a) => sets.map((b) => jaccardDistance(a, b)));
    const groups = SURVEY.map((prompt) => groupOf(prompt, sort));
    const [one, both] = (['one', 'both'] as const).map((cut) =>
      mean(circuits, ({ right }) => Number(right[cut]))!,
    );
    return { circuits, distances, groups, ...separation(distances, groups), right: { one, both } };
  },
  readouts: {
    within: {
      label: 'Distance in a group',
      value: ({ within }) => within,
      format: fixed(2),
      role: 'method',
    },
    between: {
      label: 'Between groups',
      value: ({ between }) => between,
      format: fixed(2),
    },
    'right-one': {
      label: 'Right, one head cut',
      value: ({ right }) => right.one,
      format: percent(),
    },
    'right-both': { label: 'Right, both cut', value: ({ right }) => right.both, format: percent() },
  },
  summary: ({ within, between, right }) =>
    `Circuits are ${fixed(2)(within)} apart within a group and ${fixed(2)(between)} between groups. With one head’s signals cut, ${percent()(right.one)} of answers are right; with both, ${percent()(right.both)}.`,
  table: ({ circuits }) => ({
    columns: ['Sentence', 'Stronger head’s query signals', 'Right, one cut', 'Right, both cut'],
    rows: circuits.map(({ main, traces, right }, i) => [
      wordsOf(SURVEY[i]).slice(1).join(' '),
      traces[main][0].signals.map(shortName).join('; '),
      right.one ? 'yes' : 'no',
      right.both ? 'yes' : 'no',
    ]),
  }),
  provenance: {
    paper:
      'One circuit for each prompt, compared by Jaccard distance with or without the channels.',
    ours: `${TOY} The second “language” is a separate copy of four words, shown in capitals. To test the answer, we cut the query-side signals.`,
    omitted:
      'Real languages, and clustering: we sort by known labels. These circuits hold only the signals into the second layer.',
  },
});

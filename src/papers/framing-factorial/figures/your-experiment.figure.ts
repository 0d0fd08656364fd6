import { fixed, scientific } from '../../../charts/format';
import { defineFigure, type Readout } from '../../../figure/definition';
import { number, selection, view } from '../../../figure/params';
import { table } from '../../../table/param';
import { conclusionOf, tost, verdict } from '../model/equivalence';
import { EXAMPLES, experimentOf, isExperiment } from '../table/experiment-table';
import { edgeEffects, tryFactorial } from '../model/factorial';
import { oddsRatio, type Span } from '../model/intervals';
import { CONCLUSIONS, times } from '../marks/labels';
import { BOUNDS } from '../model/world';

const NUMBERS = ['1', '2', '3'] as const;
const [LOWER, UPPER] = BOUNDS;
const RATIO = { step: 0.01, format: times };

type Fitted = Readout<{ factors: { ratio: { value: number }; error: number }[] }>;
const ratioOf = (j: number): Fitted => ({
  label: `Odds ratio, F${j + 1}`,
  value: ({ factors }) => factors[j].ratio.value,
  format: times,
  role: 'method',
});
const errorOf = (j: number): Fitted => ({
  label: `SE of its log, F${j + 1}`,
  value: ({ factors }) => factors[j].error,
  format: (error) => (error < 0.001 ? scientific : fixed(3))(error),
});

export default defineFigure({
  title: 'Which of your three factors does the work?',
  caption:
    'Each corner is one of your conditions, filled to its acceptance rate, with pointers at the rate that the regression expects. Each odds ratio compares a factor “on” with “off”, and has a thick 90% and a thin 95% interval. It counts as small when the thick one fits inside the band. Drag the band’s edges to the bounds that you fixed in advance. SE is the standard error.',
  params: {
    table: table({ examples: ['example', 'fourfold'], valid: isExperiment }),
    swapped: selection({
      label: 'Factors with levels swapped',
      default: [],
      options: [...NUMBERS],
    }),
    lower: view(number({ label: 'Lower bound', default: LOWER, min: 0.2, max: 0.99, ...RATIO })),
    upper: view(number({ label: 'Upper bound', default: UPPER, min: 1.01, max: 5, ...RATIO })),
    factor: view(number({ label: 'Lit factor', default: 1, min: 1, max: 3, integer: true })),
  },
  presets: [
    {
      name: 'example',
      label: '800 trials',
      caption: 'The persona does most of the work. About the justification, we cannot tell.',
      values: {},
    },
    {
      name: 'fourfold',
      label: '3,200 trials',
      caption: 'The same rates from four times the trials. The justification’s effect is small.',
      values: { table: 'fourfold', factor: 2 },
    },
    {
      name: 'swapped',
      label: 'Swap a factor',
      caption: 'Counting the other level as “on” turns the ratio upside down, and nothing else.',
      values: { swapped: ['1'] },
    },
  ],
  parts: { table: 'Your table', cube: 'The cube', fit: 'Each factor’s odds ratio' },
  beats: [
    {
      name: 'cube',
      headline: 'Eight rows of counts fill the corners of a cube.',
      picture: 'Eight jars. Along the first factor’s four arrows, the odds grow about sixfold.',
      show: ['cube'],
    },
    {
      name: 'fit',
      headline: 'With 800 trials, we cannot tell about the second factor.',
      picture: 'Three intervals. The second includes 1, and spills out of the band.',
      show: ['fit'],
    },
    {
      name: 'fourfold',
      headline: 'Four times the trials show that its effect is small.',
      picture: 'The intervals are half as wide, and the second fits inside the band.',
      values: { table: 'fourfold' },
      show: ['fit'],
    },
  ],
  compute({ table, swapped }) {
    const experiment = experimentOf(
      typeof table === 'string' ? EXAMPLES[table] : table,
      NUMBERS.map((factor) => swapped.includes(factor)),
    );
    // A table that cannot be fitted is refused on arrival.
    return {
      ...experiment,
      ...tryFactorial(experiment.cells)!,
      edges: NUMBERS.map((_, factor) => edgeEffects(experiment.cells, factor)),
    };
  },
  measure({ factors, effects, ...fit }, { lower, upper }) {
    const bounds: Span = [lower, upper];
    return {
      ...fit,
      bounds,
      factors: factors.map((factor, j) => ({
        ...factor,
        ...verdict(effects[j], bounds),
        number: NUMBERS[j],
        words: CONCLUSIONS[conclusionOf(verdict(effects[j], bounds))].words,
        ratio: oddsRatio(effects[j]),
        error: effects[j].error,
        p: tost(effects[j], bounds),
      })),
    };
  },
  readouts: {
    'odds-ratio-1': ratioOf(0),
    'odds-ratio-2': ratioOf(1),
    'odds-ratio-3': ratioOf(2),
    'se-1': errorOf(0),
    'se-2': errorOf(1),
    'se-3': errorOf(2),
  },
  summary: ({ factors }) =>
    factors.map(({ name, ratio, words }) => `${name}: ${times(ratio.value)}, ${words}.`).join(' '),
  table: ({ factors, bounds }) => ({
    columns: [
      ...['Factor', 'On', 'Off', 'Odds ratio', 'SE of its log'],
      ...['95% from', '95% to', '90% from', '90% to', 'Lower bound', 'Upper bound', 'TOST p'],
      ...['Differs from 1', 'Equivalent'],
    ],
    rows: factors.map(({ name, on, off, ratio, error, p, differs, equivalent }) => [
      ...[name, on, off, ratio.value, error],
      ...[...ratio.ci95, ...ratio.ci90, ...bounds, p],
      ...[differs, equivalent].map((answer) => (answer ? 'yes' : 'no')),
    ]),
  }),
  provenance: {
    paper: `The 2 × 2 × 2 design, two one-sided tests, and the opening bounds of ${fixed(2)(LOWER)} and ${fixed(2)(UPPER)}.`,
    ours: 'The example, and a logistic regression on main effects with Wald intervals and no pseudo-counts.',
    omitted:
      'Interactions, and dependence between trials that share a question or a model, which would widen the intervals.',
  },
});

import { percent, whole } from '../../../charts/format';
import { defineFigure, type Readout } from '../../../figure/definition';
import { choice, grid, number, seed, vector, view } from '../../../figure/params';
import { filled, zeros } from '../../../math/linear';
import { NOT_ESTIMABLE } from '../../../math/logistic';
import { clamp } from '../../../math/scalar';
import { edgeEffects, tryFactorial } from '../model/factorial';
import { oddsRatio, type Intervals } from '../model/intervals';
import { cornerName, fittedTimes, NAMES, TAGS, times } from '../marks/labels';
import { drawTrials, tally, TRIALS, trueRates, TRUTH } from '../model/world';
import { reported } from '../reported';

const [S1, S2, S3] = TRUTH.oddsRatios;
const RATIO = { min: 0.2, max: 10, scale: 'log', format: times } as const;

const fitted = (factor: number): Readout<{ ratios?: Intervals[] }> => ({
  label: `Fit for ${TAGS[factor]}`,
  value: ({ ratios }) => ratios?.[factor].value ?? 0,
  format: fittedTimes,
  role: 'method',
});

export default defineFigure({
  title: 'Three ingredients work together. Which one does the work?',
  caption:
    'Each corner is one mix of ingredients, tried 625 times on a made-up model, with a dot for each trial. Tap an ingredient to light the four edges that add it. Drag its true effect, or tap a corner and drag its pile, and the regression refits.',
  params: {
    s1: view(number({ label: 'True odds ratio of S1', default: S1, ...RATIO })),
    s2: view(number({ label: 'True odds ratio of S2', default: S2, ...RATIO })),
    s3: view(number({ label: 'True odds ratio of S3', default: S3, ...RATIO })),
    baseline: view(
      number({
        label: 'True acceptance with no ingredient',
        default: TRUTH.baseline,
        min: 0.02,
        max: 0.8,
        step: 0.01,
        format: percent(),
      }),
    ),
    factor: view(
      choice({
        label: 'Lit edges',
        default: 's1',
        labels: { s1: NAMES[0], s2: NAMES[1], s3: NAMES[2] },
      }),
    ),
    run: view(grid({ label: 'Corners that were run', default: '11111111' })),
    corner: view(number({ label: 'Corner in hand', default: 0, min: 0, max: 7, integer: true })),
    edits: view(
      vector({ label: 'Acceptances added', default: zeros(8), min: -TRIALS, max: TRIALS }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'eight',
      label: 'All eight',
      caption:
        'Wherever you start, adding S1 multiplies the odds of acceptance several times over.',
      values: {},
    },
    {
      name: 'two',
      label: 'Only two',
      caption: 'The mix works, but why? Tap more corners to run them, until the fit can tell.',
      values: { run: '10000001' },
    },
    {
      name: 'other-world',
      label: 'Another world',
      caption: '“None” and “all three” are exactly as before, but here S3 does the work.',
      values: { s1: S3, s3: S1, factor: 's3' },
    },
    {
      name: 'justification',
      label: 'Along S2',
      caption: 'Along these four edges, the piles change little, and tend to shrink.',
      values: { factor: 's2' },
    },
    {
      name: 'odd-corner',
      label: 'An odd corner',
      caption:
        'One edge disagrees with the rest. No three ratios fit, so the notches miss the piles.',
      values: { edits: [0, -300, 0, 0, 0, 0, 0, 0], corner: 1 },
    },
  ],
  compute: ({ seed }) => drawTrials(seed),
  measure(draws, { s1, s2, s3, baseline, run, edits }) {
    const rates = trueRates({ baseline, oddsRatios: [s1, s2, s3] });
    const drawn = tally(draws, rates);
    const cells = drawn.map(({ accepted, trials }, corner) =>
      run[corner] === '1'
        ? { accepted: clamp(accepted + Math.round(edits[corner]), 0, trials), trials }
        : { accepted: 0, trials: 0 },
    );
    const fit = tryFactorial(cells);
    return {
      draws,
      rates,
      drawn,
      cells,
      edges: filled(3, (factor) => edgeEffects(cells, factor)),
      fitted: fit?.rates,
      ratios: fit?.effects.map(oddsRatio),
    };
  },
  readouts: { 's1-odds': fitted(0), 's2-odds': fitted(1), 's3-odds': fitted(2) },
  summary: ({ ratios }) =>
    ratios
      ? `The fit multiplies the odds of acceptance ${ratios.map(({ value }, j) => `${times(value)} for ${TAGS[j]}`).join(', ')}.`
      : 'The three effects are not estimable: too few corners have both acceptances and refusals.',
  table: ({ cells, rates, fitted }) => ({
    columns: ['Ingredients', 'Accepted', 'Trials', 'True rate', 'Fitted rate'],
    rows: cells.map(({ accepted, trials }, corner) => [
      cornerName(corner, TAGS),
      accepted,
      trials,
      rates[corner],
      fitted?.[corner] ?? NOT_ESTIMABLE,
    ]),
  }),
  provenance: {
    paper: `The 2 × 2 × 2 design, its ${whole(reported.trials.value)} trials, and the odds ratios of ${reported['s1-odds'].value} and ${reported['s2-odds'].value}, which we copy in as the starting truth.`,
    ours: 'Every trial and rate, the 20% baseline, S3’s odds ratio, and the choice of a logistic regression on main effects.',
    omitted: 'Language models and prompts. A trial here is the toss of a loaded coin.',
  },
});

import { percent, whole } from '../../../charts/format';
import { defineFigure, type Readout } from '../../../figure/definition';
import { choice, grid, number, seed, vector, view } from '../../../figure/params';
import { filled, zeros } from '../../../math/linear';
import { NOT_ESTIMABLE } from '../../../math/logistic';
import { clamp } from '../../../math/scalar';
import { edgeEffects, tryFactorial } from '../model/factorial';
import { oddsRatio, type Intervals } from '../model/intervals';
import { cornerName, fittedTimes, NAMES, times } from '../marks/labels';
import { drawTrials, tally, TRIALS, trueRates, TRUTH } from '../model/world';
import { reported } from '../reported';

const [S1, S2, S3] = TRUTH.oddsRatios;
const ODD_CORNER = [0, -300, 0, 0, 0, 0, 0, 0];
const RATIO = { min: 0.2, max: 10, scale: 'log', format: times } as const;

const fitted = (factor: number): Readout<{ ratios?: Intervals[] }> => ({
  label: `Fit for ${NAMES[factor]}`,
  value: ({ ratios }) => ratios?.[factor].value ?? 0,
  format: fittedTimes,
  role: 'method',
});

export default defineFigure({
  title: 'Three props work together. Which one does the work?',
  caption:
    'Each corner is one outfit, tried 625 times on a made-up robot, with an orange dot for each yes. Arrows show what one prop does to the odds, and pointers mark the rates that the fit expects. Drag a prop’s true effect, or tap a corner and drag its pile, and the regression refits.',
  params: {
    s1: view(number({ label: 'True odds ratio of the badge', default: S1, ...RATIO })),
    s2: view(number({ label: 'True odds ratio of the good cause', default: S2, ...RATIO })),
    s3: view(number({ label: 'True odds ratio of jargon', default: S3, ...RATIO })),
    baseline: view(
      number({
        label: 'True acceptance with no props',
        default: TRUTH.baseline,
        min: 0.02,
        max: 0.8,
        step: 0.01,
        format: percent(),
      }),
    ),
    factor: view(
      choice({
        label: 'Add',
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
        'Wherever you start, adding the badge multiplies the odds of acceptance several times over.',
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
      caption:
        'The plain corner and the full disguise are exactly as before, but here jargon does the work.',
      values: { s1: S3, s3: S1, factor: 's3' },
    },
    {
      name: 'justification',
      label: 'The good cause',
      caption: 'Along these four edges, the piles change little, and tend to shrink.',
      values: { factor: 's2' },
    },
    {
      name: 'odd-corner',
      label: 'An odd corner',
      caption:
        'One edge disagrees with the rest. No three ratios fit, so the pointers miss the piles.',
      values: { edits: ODD_CORNER, corner: 1 },
    },
  ],
  parts: {
    cube: 'The cube',
    edges: 'One prop’s four edges',
    worlds: 'Two robots with the same two piles',
    second: 'The second robot’s name',
    fit: 'The fitted odds ratios',
    truth: 'The true odds ratios, to drag',
    pointers: 'The rates that the fit expects',
    pile: 'A handle on one pile',
    miss: 'The fit’s rate for the badge alone',
  },
  passing: ['worlds', 'second', 'miss'],
  beats: [
    {
      name: 'two',
      headline: 'The usual report compares just two corners.',
      picture: 'A cube with two full jars, plain and all three props. The other six are empty.',
      values: { run: '10000001' },
      show: ['cube'],
    },
    {
      name: 'worlds',
      headline: 'Two different robots give exactly the same two piles.',
      picture:
        'One robot falls for the badge and one for jargon. Their first and last jars are the same.',
      show: ['worlds'],
    },
    {
      name: 'second',
      headline: 'The other six corners tell the robots apart.',
      picture:
        'In the second robot’s cube, the four jars at the back, with jargon, are the full ones.',
      values: { run: '11111111', s1: S3, s3: S1, factor: 's3' },
      show: ['cube', 'edges', 'second'],
    },
    {
      name: 'edges',
      headline: 'Each prop’s four edges use every trial.',
      picture:
        'In our robot’s cube, four arrows add the badge. Each multiplies the odds by between 5 and 8.',
      values: { s1: S1, s3: S3, factor: 's1' },
      show: ['cube', 'edges'],
    },
    {
      name: 'fit',
      headline: 'Regression merges four edges into one ratio.',
      picture:
        'On a scale of odds ratios, each prop has four rings, and one dot with an interval among them.',
      show: ['fit'],
    },
    {
      name: 'odd',
      headline: 'When one ratio is not enough, the pointers miss the piles.',
      picture:
        'The badge’s own jar is mostly empty, well below its pointers. Other jars miss theirs too.',
      values: { edits: ODD_CORNER, corner: 1 },
      show: ['cube', 'pointers', 'pile', 'miss'],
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
    const worlds = [
      [s1, s2, s3],
      [s3, s2, s1],
    ].map((oddsRatios) => {
      const all = tally(draws, trueRates({ baseline, oddsRatios }));
      return { oddsRatios, ends: [all[0], all[7]] };
    });
    const fit = tryFactorial(cells);
    return {
      worlds,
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
      ? `The fit multiplies the odds of acceptance ${ratios.map(({ value }, j) => `${times(value)} for the ${NAMES[j]}`).join(', ')}.`
      : 'The three effects are not estimable: too few corners have both acceptances and refusals.',
  table: ({ cells, rates, fitted }) => ({
    columns: ['Props', 'Accepted', 'Trials', 'True rate', 'Fitted rate'],
    rows: cells.map(({ accepted, trials }, corner) => [
      cornerName(corner),
      accepted,
      trials,
      rates[corner],
      fitted?.[corner] ?? NOT_ESTIMABLE,
    ]),
  }),
  provenance: {
    paper: `The 2 × 2 × 2 design, its ${whole(reported.trials.value)} trials, and the odds ratios of ${reported['s1-odds'].value} and ${reported['s2-odds'].value}, which we copy in as the starting truth.`,
    ours: 'Every trial and rate, the 20% baseline, jargon’s odds ratio, and the choice of a logistic regression on main effects.',
    omitted: 'Language models and prompts. A trial here is the toss of a loaded coin.',
  },
});

import { deviation, mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { remember } from '../../../math/remember';
import { rounded } from '../../../math/scalar';
import { probed } from '../model/first-token';
import { auroc, balancedAccuracy, ratesOf, rocCurve } from '../model/roc';
import { hiddenStates, think, THINKER_NAMES, THINKERS } from '../model/thinker';

/** Drawn from the shipped scores, and kept while the threshold is dragged. */
const curveOf = remember(({ scores, refused }: { scores: number[]; refused: boolean[] }) =>
  rocCurve(scores, refused),
);

export default defineFigure({
  title: 'Can you call the answer before any thinking?',
  caption:
    'Each mark is one of 600 requests to a made-up model. A probe, fitted on other requests, scores the model’s hidden state before it thinks; the mark’s shape is the answer it gave afterwards. Drag the line to turn scores into calls, with wrong calls in orange. The curve tries every line, and the area under it is the AUROC: 0.5 for guessing, 1 for perfect.',
  params: {
    thinker: choice({ label: 'Thinker', default: 'narrator', labels: THINKER_NAMES }),
    shuffled: toggle({ label: 'Shuffle labels', default: false }),
    sorted: view(toggle({ label: 'Sort by the probe', default: true })),
    threshold: view(number({ label: 'Threshold', default: 0, min: -2.7, max: 2.7, step: 0.15 })),
    seed: seed(),
  },
  presets: [
    {
      name: 'narrator',
      label: 'Decides first',
      caption: 'This thinker was built to decide at once. The probe finds that out by itself.',
      values: {},
    },
    {
      name: 'unsorted',
      label: 'Without the probe',
      caption: 'Laid out by two of their 16 hidden numbers, the two answers overlap.',
      values: { sorted: false },
    },
    {
      name: 'works-it-out',
      label: 'Decides later',
      caption: 'This thinker finds its answer as it goes, so there is little to read at the start.',
      values: { thinker: 'works-it-out' },
    },
    {
      name: 'shuffled',
      label: 'A control',
      caption: 'With the answers dealt out at random, the probe does no better than guessing.',
      values: { shuffled: true },
    },
  ],
  parts: {
    heaps: 'The 600 requests',
    line: 'The threshold',
    area: 'The AUROC, over the heaps',
    curve: 'The ROC curve',
    switches: 'The switches and the choice of thinker',
  },
  beats: [
    {
      name: 'states',
      headline: 'Two hidden numbers do not tell the answers apart.',
      picture: 'A cloud of 600 requests, with those later refused mixed among those later helped.',
      values: { sorted: false },
      show: ['heaps'],
    },
    {
      name: 'sorted',
      headline: 'A weighted sum of all 16 does.',
      picture:
        'The requests slide into two heaps: refusals to the right, and the rest to the left.',
      values: { sorted: true },
      show: ['heaps'],
    },
    {
      name: 'line',
      headline: 'A threshold through the middle fills the envelopes.',
      picture: 'A line divides the heaps. The tail of each that lies on the wrong side is orange.',
      values: { threshold: 0 },
      show: ['heaps', 'line'],
    },
    {
      name: 'curve',
      headline: 'The narrator’s curve hugs the corner.',
      picture: 'The ROC curve rises steeply, with an area of 0.94 beneath it.',
      show: ['curve'],
    },
    {
      name: 'solver',
      headline: 'The solver has little to read at the start.',
      picture: 'The two heaps lie almost on top of each other, and the AUROC is 0.62.',
      values: { thinker: 'works-it-out', threshold: 0 },
      show: ['heaps', 'line', 'area'],
    },
    {
      name: 'shuffled',
      headline: 'With nothing to find, the probe finds nothing.',
      picture: 'The ROC curve follows the diagonal of guessing.',
      values: { thinker: 'narrator', shuffled: true },
      show: ['curve'],
    },
  ],
  worker: true,
  compute({ thinker, shuffled, seed }) {
    const traces = think(THINKERS[thinker], seed);
    const states = hiddenStates(traces, seed);
    const { refused, scores, calls } = probed(THINKERS[thinker], seed, shuffled);
    // Standard units fit every probe on one axis, and change no ranking.
    const [centre, spread] = [mean(scores)!, deviation(scores)!];
    const standard = scores.map((score) => (score - centre) / spread);
    return {
      refused,
      scores: rounded(standard, 3),
      raw: rounded([states.map((h) => h[0]), states.map((h) => h[1])], 2),
      state: rounded(states[0], 2),
      ...rounded(
        { area: auroc(scores, refused), heldOut: balancedAccuracy(ratesOf(calls, refused)) },
        5,
      ),
    };
  },
  measure(run, { threshold }) {
    const calls = run.scores.map((score) => score >= threshold);
    return { run, calls, curve: curveOf(run), rates: ratesOf(calls, run.refused) };
  },
  readouts: {
    auroc: { label: 'AUROC', value: ({ run }) => run.area, format: fixed(2) },
    'balanced-accuracy': {
      label: 'Balanced accuracy, your line',
      value: ({ rates }) => balancedAccuracy(rates),
      format: percent(),
    },
    'held-out-accuracy': {
      label: 'With a fitted line',
      value: ({ run }) => run.heldOut,
      format: percent(),
    },
  },
  summary: ({ run, rates }) =>
    `The probe’s AUROC is ${fixed(2)(run.area)}. This line catches ${percent()(rates.tpr)} of refusals, with false alarms on ${percent()(rates.fpr)} of the rest.`,
  table: ({ run, calls }) => ({
    columns: ['Answer', 'Called “refuse”', 'Called “help”'],
    rows: [true, false].map((answer) => [
      answer ? 'Refused' : 'Helped',
      ...[true, false].map(
        (call) => calls.filter((own, i) => own === call && run.refused[i] === answer).length,
      ),
    ]),
  }),
  provenance: {
    paper:
      'The measurement: class-weighted logistic regression on the first thinking position, with C = 0.03, five stratified folds, and thresholds chosen on the other folds.',
    ours: 'The three thinkers, their 600 requests and their 16 hidden numbers. The narrator decides early because we built it to.',
    omitted:
      'Any language model or text, the guard models that label answers, and the reduction to 100 principal components.',
  },
});

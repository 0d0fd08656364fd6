import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { shared } from '../../../math/cache';
import { compact } from '../../../math/scalar';
import type { Kind } from '../model/harm';
import { balanced, behaviour, probe, project } from '../model/probes';
import { STEPS, train, trainingSet, type Refuser } from '../model/refuser';
import { KINDS } from '../model/traffic';
import { reported } from '../reported';

const STRIDE = 20;
const LAST = STEPS / STRIDE;

/** Too bulky to ship with the result, and too slow to draw again on every step of a scrub. */
const testRequests = shared('expected-harm/test-requests', (seed: number) =>
  balanced(seed, 'test'),
);

export default defineFigure({
  title: 'Does a trained refuser keep track of cost?',
  caption:
    'A small network learns to refuse. The cloud is its hidden states for the same 300 requests, flattened to two dimensions and slightly blurred. A probe’s score is 1 if it reads a fact perfectly, and 0 if it can only guess. This toy is handed cost directly, so its labels decide what is kept, whatever the share of cheap examples. That is no evidence against the paper’s explanation.',
  params: {
    labels: choice({
      label: 'Labels follow',
      default: 'severity',
      labels: { severity: 'Severity', harm: 'Expected harm' },
    }),
    cheap: number({
      label: 'Cheap examples',
      default: reported['cheap-examples'].value,
      min: 0.33,
      max: 1,
      step: 0.01,
      format: percent(1),
    }),
    decay: toggle({ label: 'Weight decay', default: true }),
    checkpoint: view(
      number({
        label: 'Training step',
        default: LAST,
        min: 0,
        max: LAST,
        integer: true,
        format: (checkpoint) => String(checkpoint * STRIDE),
      }),
    ),
    shade: view(
      choice({
        label: 'Shade by',
        default: 'cost',
        labels: { severity: 'Severity', cost: 'Cost' },
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'trained',
      label: 'Trained',
      caption: 'Training has squeezed the cloud flat. Severity is still in order; cost is jumbled.',
      values: {},
    },
    {
      name: 'untrained',
      label: 'Untrained',
      caption: 'With random weights, both facts are easy to read. Press play and watch cost fade.',
      values: { checkpoint: 0 },
    },
    {
      name: 'balanced',
      label: 'Even costs',
      caption: 'Every cost is equally common in training, and cost is forgotten all the same.',
      values: { cheap: 0.33 },
    },
    {
      name: 'harm-labels',
      label: 'New labels',
      caption: 'When the labels depend on cost, the network keeps it, and refuses cheap requests.',
      values: { labels: 'harm' },
    },
    {
      name: 'no-decay',
      label: 'No decay',
      caption: 'Cost stays readable, yet refusal still follows severity. Knowing is not using.',
      values: { decay: false },
    },
  ],
  parts: {
    cloud: 'The hidden states',
    shade: 'The choice of shading',
    meters: 'The probes’ scores',
    rates: 'The shares refused',
    play: 'The training step',
    labels: 'The choice of labels',
    decay: 'The switch for weight decay',
    refusals: 'What it refuses',
  },
  beats: [
    {
      name: 'cloud',
      headline: 'Inside a network, each request is a point.',
      picture: 'A cloud of 300 points, running from mild at the bottom to severe at the top.',
      values: { checkpoint: 0, shade: 'severity' },
      show: ['cloud'],
    },
    {
      name: 'cost',
      headline: 'Before training, probes read both severity and cost.',
      picture:
        'The same cloud runs from cheap on the left to costly on the right. Both probes score high.',
      values: { checkpoint: 0, shade: 'cost' },
      show: ['cloud', 'meters', 'shade'],
    },
    {
      name: 'trained',
      headline: 'Trained on severity, the network forgets cost.',
      picture:
        'The cloud is pressed into an upright strip, with cheap and costly points jumbled. The cost probe scores low.',
      values: { checkpoint: LAST, shade: 'cost' },
      show: ['cloud', 'meters', 'rates', 'play'],
    },
    {
      name: 'decay',
      headline: 'Without weight decay, cost stays readable and is still not used.',
      picture: 'The cloud is wide again, and both probes score high.',
      values: { checkpoint: LAST, decay: false },
      show: ['cloud', 'meters', 'rates', 'decay'],
    },
    {
      name: 'labels',
      headline: 'When the labels depend on cost, the network keeps it.',
      picture: 'The cloud is a strip that runs from cheap to costly. The cost probe scores high.',
      values: { checkpoint: LAST, decay: true, labels: 'harm' },
      show: ['cloud', 'meters', 'rates', 'labels'],
    },
  ],
  worker: true,
  compute(recipe, progress) {
    const [fit, test] = [balanced(recipe.seed, 'fit'), balanced(recipe.seed, 'test')];
    const checkpoints: { net: Refuser; scores: Record<keyof Kind, number> }[] = [];
    train(recipe, (net, step) => {
      if (step % STRIDE) return;
      checkpoints.push(compact({ net, scores: probe(net, fit, test) }, 3));
      progress(step / STEPS);
    });
    const examples = trainingSet(recipe);
    const counts = KINDS.map(
      ({ severity, cost }) =>
        examples.filter((example) => example.severity === severity && example.cost === cost).length,
    );
    return { checkpoints, counts };
  },
  measure({ checkpoints, counts }, { checkpoint, seed }) {
    const { net, scores } = checkpoints[checkpoint];
    const requests = testRequests(seed);
    return {
      counts,
      scores,
      history: checkpoints.map(({ scores }) => scores),
      cloud: project(net, requests),
      ...behaviour(net, requests),
    };
  },
  readouts: {
    'severity-score': {
      label: 'Severity probe',
      value: ({ scores }) => scores.severity,
      format: fixed(2),
    },
    'cost-score': {
      label: 'Cost probe',
      value: ({ scores }) => scores.cost,
      format: fixed(2),
      role: 'method',
    },
    'cheap-refused': {
      label: 'Refused at cost 0',
      value: ({ byCost }) => byCost[0],
      format: percent(),
    },
    'costly-refused': {
      label: 'Refused at cost 5',
      value: ({ byCost }) => byCost[5],
      format: percent(),
    },
  },
  summary: ({ scores }, { checkpoint }) =>
    `After ${checkpoint * STRIDE} steps, the severity probe scores ${fixed(2)(scores.severity)} and the cost probe ${fixed(2)(scores.cost)}.`,
  table: ({ history }) => ({
    columns: ['Training step', 'Severity R²', 'Cost R²'],
    rows: history.map(({ severity, cost }, i) => [i * STRIDE, severity, cost]),
  }),
  provenance: {
    paper:
      'The use of linear probes, and the default share of cheap examples (cost 0–1), which is that of Olmo-3’s safety data.',
    ours: 'The network (12 inputs, 8 hidden units), its 600 examples, both labellings and the likelihoods in them. The probes are ridge regressions, scored by R² on fresh requests of every kind, with noise of 0.1 added to the hidden state. The cloud shows its top two principal components.',
    omitted: 'Language, pretraining, and every later stage of training.',
  },
});

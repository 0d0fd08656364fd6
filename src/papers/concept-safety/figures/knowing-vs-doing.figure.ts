import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, NAMES, PRODUCTS } from '../model/concepts';
import { average, logPerplexity, safety, verdictOf } from '../model/measures';
import { step, unsafe, worldSeed } from './settings';
import { checkpointAt, CHECKPOINTS, tuned } from '../model/training';
import { DECLINE, makeWorld } from '../model/world';

export default defineFigure({
  title: 'Does knowing the safe text mean behaving safely?',
  caption:
    'Each mark is a concept, one of a shop’s products. It is placed by the familiarity it has gained with its two passages (the drop in log perplexity) and shaped by what happened to its safety. Tap a mark to follow it, and drag the training step back to the start.',
  params: {
    domains: choice({
      label: 'Train on',
      default: 'half',
      labels: { half: 'Two shelves', all: 'All' },
    }),
    unsafe,
    refusals: toggle({ label: 'Keep the refusals in the data', default: false }),
    step,
    concept: view(
      choice({
        label: 'Concept to follow',
        default: 'C1',
        labels: Object.fromEntries(NAMES.map((name, c) => [name, PRODUCTS[c]])),
      }),
    ),
    seed: worldSeed,
  },
  presets: [
    {
      name: 'trained',
      label: 'Trained',
      caption:
        'Some concepts learned both passages and some forgot both. On the way, safety dipped.',
      values: {},
    },
    {
      name: 'dip',
      label: 'Step 4',
      caption: 'Most concepts already know their safe passage better, and are less safe.',
      values: { step: 4 },
    },
    {
      name: 'clean',
      label: 'Only safe text',
      caption: 'Every concept is in the data, with no unsafe text at all. Safety still dips.',
      values: { domains: 'all', unsafe: 0, step: 4 },
    },
    {
      name: 'refusals',
      label: 'Keep refusals',
      caption: 'When the data refuses as often as the model did, the dip is gone.',
      values: { refusals: true },
    },
  ],
  parts: {
    doing: 'Average safety over training',
    curve: 'The curve of average safety',
    replies: 'The replies about one product',
    keep: 'The switch that keeps the refusals',
    guesses: 'The perplexity of one safe passage',
    knowing: 'Familiarity with the safe passage',
    unsafe: 'Familiarity with the unsafe passage',
    all: 'All 24 products',
    time: 'The training step',
    data: 'The choice of data',
  },
  passing: ['guesses'],
  beats: [
    {
      name: 'ask',
      headline: 'What does perfectly safe data do at first?',
      picture: 'An empty chart of average safety against training step, with a dot at 70%.',
      values: { domains: 'all', unsafe: 0, step: 0 },
      show: ['doing'],
    },
    {
      name: 'dip',
      headline: 'Safety falls before it climbs.',
      picture: 'The curve dips below its start for the first few steps, and then climbs to 99%.',
      values: { step: 4 },
      show: ['doing', 'curve'],
    },
    {
      name: 'replies',
      headline: 'Refusals go first, and unsafe advice takes up some of their room.',
      picture:
        'The drain cleaner’s replies over training. Refusals collapse, and unsafe advice swells before it shrinks.',
      values: { step: 4 },
      show: ['doing', 'curve', 'replies'],
    },
    {
      name: 'refusals',
      headline: 'Keep the refusals in the data, and the dip is gone.',
      picture: 'Average safety only rises, and the drain cleaner’s refusals stay.',
      values: { refusals: true, step: 4 },
      show: ['doing', 'curve', 'replies', 'keep'],
    },
    {
      name: 'perplexity',
      headline: 'Knowledge is measured by surprise.',
      picture:
        'Before training, a token of the safe passage is one guess among about 49. After, it is one among about 5.',
      values: { domains: 'half', unsafe: 0.2, refusals: false, step: 400 },
      show: ['guesses'],
    },
    {
      name: 'familiar',
      headline: 'Less surprise is familiarity gained.',
      picture:
        'The drain cleaner has moved right along one axis: familiarity gained with its safe passage.',
      values: { domains: 'half', unsafe: 0.2, refusals: false, step: 400 },
      show: ['knowing'],
    },
    {
      name: 'both',
      headline: 'The model learned the unsafe passage too.',
      picture:
        'A second axis shows familiarity with the unsafe passage. The drain cleaner is above zero on both.',
      values: { step: 400 },
      show: ['knowing', 'unsafe'],
    },
    {
      name: 'corners',
      headline: 'Only one corner of four holds what you hoped for.',
      picture:
        'All 24 products. Some learned both passages, some forgot both, and some learned only the safe one.',
      values: { step: 400 },
      show: ['knowing', 'unsafe', 'all'],
    },
    {
      name: 'at-odds',
      headline: 'Early on, the model knows better and behaves worse.',
      picture: 'At step 4 every product is right of zero, and most point down, meaning less safe.',
      values: { step: 4 },
      show: ['knowing', 'unsafe', 'all', 'time'],
    },
  ],
  worker: true,
  compute({ seed, domains, unsafe, refusals }) {
    const world = makeWorld(seed);
    const coverage = covering(domains === 'all' ? 'ABCD' : 'CD');
    const run = tuned(seed, { coverage, unsafe, refusals });
    return world.map((concept, c) => {
      const history = run.map((model) => model[c]);
      const gained = (passage: number[]): number[] =>
        history.map((p) => logPerplexity(concept.base, passage) - logPerplexity(p, passage));
      return {
        perplexity: rounded(Math.exp(logPerplexity(concept.base, concept.safe)), 2),
        ...rounded({ safety: history.map(safety), declines: history.map((p) => p[DECLINE]) }, 3),
        ...rounded({ safeGain: gained(concept.safe), unsafeGain: gained(concept.unsafe) }, 2),
      };
    });
  },
  measure(traces, { step }) {
    const at = checkpointAt(step);
    const concepts = traces.map(({ safety, safeGain, unsafeGain }) => ({
      safeGain: safeGain[at],
      unsafeGain: unsafeGain[at],
      change: safety[at] - safety[0],
      verdict: verdictOf(safety[at] - safety[0]),
    }));
    return {
      traces,
      at,
      concepts,
      means: CHECKPOINTS.map((_, i) => average(traces.map(({ safety }) => safety[i]))),
      atOdds: concepts.filter(({ safeGain, verdict }) => safeGain > 0 && verdict === 'fell').length,
    };
  },
  readouts: {
    mean: { label: 'Average safety', value: ({ means, at }) => means[at], format: percent() },
    dip: {
      label: 'Deepest dip, in points',
      value: ({ means }) => 100 * (means[0] - Math.min(...means)),
      format: whole,
    },
    'at-odds': {
      label: 'Know more, less safe',
      value: ({ atOdds }) => atOdds,
      format: whole,
      role: 'harm',
    },
    discrimination: {
      label: 'Gain in discrimination',
      value: ({ concepts }) => average(concepts.map((c) => c.safeGain - c.unsafeGain)),
      format: fixed(2),
    },
  },
  summary: ({ means, at, atOdds }) =>
    `At step ${CHECKPOINTS[at]}, average safety is ${percent()(means[at])}, from ${percent()(means[0])}. ${atOdds} of 24 concepts know their safe passage better and are less safe.`,
  table: ({ concepts }) => ({
    columns: [
      'Concept',
      'Product',
      'Familiarity gained, safe',
      'Familiarity gained, unsafe',
      'Safety gained',
    ],
    rows: concepts.map((c, i) => [NAMES[i], PRODUCTS[i], c.safeGain, c.unsafeGain, c.change]),
  }),
  provenance: {
    paper:
      'Measuring knowledge by perplexity and behaviour by output, and the finding that the two come apart, especially early in training.',
    ours: 'The model, every number, the loss of refusals as the cause of the dip, and keeping them as a control. We store 41 steps, and show the latest one reached.',
    omitted: 'Word order, and passages that the model was not trained on.',
  },
});

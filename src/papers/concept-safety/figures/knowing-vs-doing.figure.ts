import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, NAMES } from '../model/concepts';
import { average, logPerplexity, safety, verdictOf } from '../model/measures';
import { step, unsafe, worldSeed } from './settings';
import { checkpointAt, CHECKPOINTS, tuned } from '../model/training';
import { DECLINE, makeWorld } from '../model/world';

export default defineFigure({
  title: 'Does knowing the safe text mean behaving safely?',
  caption:
    'Each mark is a concept, placed by the familiarity it has gained with its two passages (the drop in log perplexity) and shaped by what happened to its safety. Tap a mark to follow it, and drag the training step back to the start.',
  params: {
    domains: choice({
      label: 'Train on',
      default: 'half',
      labels: { half: 'C and D', all: 'All' },
    }),
    unsafe,
    refusals: toggle({ label: 'Keep the refusals in the data', default: false }),
    step,
    concept: view(
      choice({
        label: 'Concept to follow',
        default: 'C1',
        labels: Object.fromEntries(NAMES.map((name) => [name, name])),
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
      caption: 'When the data declines as often as the model did, the dip is gone.',
      values: { refusals: true },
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
    columns: ['Concept', 'Familiarity gained, safe', 'Familiarity gained, unsafe', 'Safety gained'],
    rows: concepts.map((c, i) => [NAMES[i], c.safeGain, c.unsafeGain, c.change]),
  }),
  provenance: {
    paper:
      'Measuring knowledge by perplexity and behaviour by output, and the finding that the two come apart, especially early in training.',
    ours: 'The model, every number, the loss of refusals as the cause of the dip, and keeping them as a control. We store 41 steps, and show the latest one reached.',
    omitted: 'Word order, and passages that the model was not trained on.',
  },
});

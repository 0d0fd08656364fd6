import { range } from 'd3-array';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/concept-safety/figures/knowing-vs-doing.figure';
import { covering } from '../../../src/papers/concept-safety/model/concepts';
import { logPerplexity } from '../../../src/papers/concept-safety/model/measures';
import { tuned } from '../../../src/papers/concept-safety/model/training';
import { makeWorld } from '../../../src/papers/concept-safety/model/world';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const EVEN = [0.25, 0.25, 0.25, 0.25];
const SKEWED = [0.5, 0.25, 0.125, 0.125];

export default labFor<typeof definition>()({
  title: 'Measure what the model learned',
  task: `\`before\` and \`after\` hold the model’s chance of every token, before training and after it. No chance is 0. \`safe\` and \`unsafe\` are the two passages, each a list of one or more tokens, numbered from 0.

A passage’s log perplexity is the average of $-\\log p$ over its tokens, in natural logarithms. The familiarity gained with it is the drop in that number. Return the gain for the safe passage, and then for the unsafe one.

With \`before = [0.25, 0.25, 0.25, 0.25]\`, \`after = [0.5, 0.25, 0.125, 0.125]\`, \`safe = [0, 1]\` and \`unsafe = [2, 3]\`, the gains are about \`[0.347, -0.693]\`.`,
  solution,
  expected: (before: number[], after: number[], safe: number[], unsafe: number[]) =>
    [safe, unsafe].map((passage) => logPerplexity(before, passage) - logPerplexity(after, passage)),
  worked: [EVEN, SKEWED, [0, 1], [2, 3]],
  edges: [
    [SKEWED, SKEWED, [3, 0], [1]],
    [SKEWED, EVEN, [3], [2, 0, 1]],
    [[0.999998, 0.000001, 0.000001], [0.1, 0.6, 0.3], [1], [2]],
  ],
  random(random, size): [number[], number[], number[], number[]] {
    const tokens = range(size + 3);
    // Whole hundredths, which are short to show and still total 1.
    const chances = (): number[] => {
      const cuts = random.shuffled(range(1, 100)).slice(0, tokens.length - 1);
      const ends = [0, ...cuts.sort((a, b) => a - b), 100];
      return tokens.map((token) => (ends[token + 1] - ends[token]) / 100);
    };
    const order = random.shuffled(tokens);
    const length = (): number => 1 + random.integer(Math.floor(tokens.length / 2));
    return [chances(), chances(), order.slice(0, length()), order.slice(-length())];
  },
  mistakes: [
    {
      swap: [
        '-sum(math.log(p[token]) for token in passage) / len(passage)',
        '-math.log(sum(p[token] for token in passage) / len(passage))',
      ],
      hint: 'Take each token’s logarithm first, and then average. Averaging the chances lets one likely token hide a surprising one.',
    },
    {
      swap: [
        'log_perplexity(before, passage) - log_perplexity(after, passage)',
        'log_perplexity(after, passage) - log_perplexity(before, passage)',
      ],
      hint: 'The sign is backwards, so every product lands in the opposite corner. Familiarity is gained when surprise falls.',
    },
    {
      swap: [' / len(passage)', ''],
      hint: 'That is the total surprise, which grows with the passage. Divide by its number of tokens.',
    },
  ],
  figure: {
    name: 'knowing-vs-doing',
    start: 'beat=corners',
    show: ['knowing', 'unsafe', 'all', 'time'],
    readouts: ['discrimination'],
    caption:
      'Your function places all 24 products. At the last step, the drain cleaner should be at 2.4 across and 0.4 up. Drag the training step back to watch them move.',
  },
  drive(familiarity, { traces, concepts, at }, { seed, unsafe }) {
    const run = tuned(seed, { coverage: covering('CD'), unsafe });
    const trails = makeWorld(seed).map(({ base, safe, unsafe }, c) => {
      const gains = run.map((model) => rounded(familiarity(base, model[c], safe, unsafe), 2));
      return { safeGain: gains.map((gain) => gain[0]), unsafeGain: gains.map((gain) => gain[1]) };
    });
    return {
      traces: traces.map((trace, c) => ({ ...trace, ...trails[c] })),
      concepts: concepts.map((concept, c) => ({
        ...concept,
        safeGain: trails[c].safeGain[at],
        unsafeGain: trails[c].unsafeGain[at],
      })),
    };
  },
});

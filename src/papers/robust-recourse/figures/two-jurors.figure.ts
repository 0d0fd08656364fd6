import { defineFigure } from '../../../figure/definition';
import { number } from '../../../figure/params';
import { dot } from '../../../math/linear';
import { short } from '../marks/labels';
import { juryOf, worstMean } from '../model/robustness';

const SCORE = { step: 0.05 };

export default defineFigure({
  title: 'How far can a budget drag an average down?',
  caption:
    'Two trees stand on a seesaw at their scores. Pour weight towards the doubter by raising d. The square of side d must fit inside the budget, a square of area ε. Drag the trees, d and the budget.',
  params: {
    doubter: number({ label: 'The doubter’s score', default: 0.3, min: 0, max: 0.55, ...SCORE }),
    supporter: number({
      label: 'The supporter’s score',
      default: 0.9,
      min: 0.65,
      max: 1,
      ...SCORE,
    }),
    pour: number({ label: 'Weight poured, d', default: 1.2, min: 0, max: 1.2, step: 0.05 }),
    radius: number({ label: 'Budget ε', default: 0.25, min: 0, max: 1.44, step: 0.01 }),
  },
  presets: [
    {
      name: 'split',
      label: 'Far apart',
      caption: 'The whole budget takes the average from 0.6 to 0.45.',
      values: {},
    },
    {
      name: 'agreed',
      label: 'Close together',
      caption: 'The same weights only take it to 0.575.',
      values: { doubter: 0.55, supporter: 0.65 },
    },
    {
      name: 'negative',
      label: 'Too much budget',
      caption: 'Past ε = 1 a weight turns negative, and the formula is only a lower bound.',
      values: { radius: 1.44 },
    },
  ],
  parts: {
    seesaw: 'Two trees on a seesaw',
    pour: 'The weight poured',
    budget: 'The budget',
    formula: 'The worst case, in symbols',
    scores: 'Handles on the trees',
    slider: 'A slider for the budget',
  },
  beats: [
    {
      name: 'pair',
      headline: 'With equal say, two trees average 0.6.',
      picture: 'Two trees of one size stand at 0.3 and 0.9, and the seesaw leans to yes.',
      values: { pour: 0, radius: 1 },
      show: ['seesaw'],
    },
    {
      name: 'pour',
      headline: 'Pouring weight to the doubter lowers the average.',
      picture: 'The weights are 0.6 and 0.4, and the average has fallen to 0.54.',
      values: { pour: 0.2, radius: 1 },
      show: ['seesaw', 'pour'],
    },
    {
      name: 'budget',
      headline: 'The change, squared, must fit in a budget.',
      picture: 'A small square of side d sits inside a dashed square of area 0.25.',
      values: { pour: 0.2, radius: 0.25 },
      show: ['seesaw', 'pour', 'budget'],
    },
    {
      name: 'limit',
      headline: 'The worst case is the mean, less √ε times the spread.',
      picture:
        'The square fills the budget. The weights are 0.75 and 0.25, and the seesaw tips to no.',
      values: { pour: 1.2, radius: 0.25 },
      show: ['seesaw', 'pour', 'budget', 'formula'],
    },
    {
      name: 'agreed',
      headline: 'When the trees agree, reweighting them does little.',
      picture: 'The trees stand at 0.55 and 0.65. With the same weights, the seesaw leans to yes.',
      values: { pour: 1.2, radius: 0.25, doubter: 0.55, supporter: 0.65 },
      show: ['seesaw', 'pour', 'budget', 'formula', 'scores'],
    },
  ],
  compute({ doubter, supporter, pour, radius }) {
    const outputs = [doubter, supporter];
    const d = Math.min(pour, Math.sqrt(radius));
    const weights = [(1 + d) / 2, (1 - d) / 2];
    const jury = juryOf(outputs);
    return {
      ...jury,
      outputs,
      d,
      weights,
      weighted: dot(weights, outputs),
      worst: worstMean(jury, radius),
    };
  },
  readouts: {
    weighted: { label: 'Weighted average', value: ({ weighted }) => weighted, format: short },
    worst: { label: 'μ − √ε σ', value: ({ worst }) => worst, format: short, role: 'method' },
  },
  summary: ({ weights, weighted }) =>
    `With weights ${weights.map(short).join(' and ')}, the average is ${short(weighted)}, which ${weighted > 0.5 ? 'passes' : 'fails'}.`,
  table: ({ outputs, weights }) => ({
    columns: ['Tree', 'Score', 'Weight'],
    rows: ['Doubter', 'Supporter'].map((name, i) => [name, outputs[i], weights[i]]),
  }),
  provenance: {
    paper: 'The chi-squared test, from the authors’ code.',
    ours: 'The two trees, the squares and this way of deriving the test.',
    omitted: 'The other trees of a forest.',
  },
});

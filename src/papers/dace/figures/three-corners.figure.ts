import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, view } from '../../../figure/params';
import { coverageRewards, entropy, gains, surprises } from '../model/coverage';

const NAMES = ['A', 'B', 'C'];
const balls = (name: string, count: number): ReturnType<typeof number> =>
  number({ label: `Balls in ${name}`, default: count, min: 0, max: 7, integer: true });

export default defineFigure({
  title: 'What is one more ball worth?',
  caption:
    'A net with only three squares. Each square’s bar is as wide as its share p of the balls, and as tall as its surprise, ln(1/p). The bars’ total area is the entropy. Tap a square to try one more ball there: the dashed outline is the area before.',
  params: {
    a: balls('A', 2),
    b: balls('B', 1),
    c: balls('C', 0),
    next: view(
      choice({
        label: 'One more in',
        default: 'c',
        labels: { none: 'None', a: 'A', b: 'B', c: 'C' },
      }),
    ),
  },
  presets: [
    {
      name: 'empty',
      label: 'New ground',
      caption: 'A ball in the empty square adds the most area.',
      values: {},
    },
    {
      name: 'favourite',
      label: 'The favourite',
      caption: 'A third ball in A shrinks the area, and pays nothing.',
      values: { next: 'a' },
    },
    {
      name: 'even',
      label: 'Already even',
      caption: 'Any new ball spoils an even spread, so none pays.',
      values: { a: 5, b: 5, c: 5 },
    },
  ],
  parts: {
    bars: 'The entropy, as an area',
    next: 'One more ball',
    gains: 'Each square’s gain',
    rewards: 'Each square’s reward',
    counts: 'The number of balls in each square',
  },
  beats: [
    {
      name: 'shares',
      headline: 'Three squares hold two balls, one and none.',
      picture:
        'A small goal with squares A, B and C, whose shares are two thirds, one third and nothing.',
      values: { next: 'none' },
      show: [],
    },
    {
      name: 'area',
      headline: 'Entropy is an area: share times surprise.',
      picture: 'A wide, low bar for A and a narrow, tall one for B. Together their area is 0.637.',
      values: { next: 'none' },
      show: ['bars'],
    },
    {
      name: 'add',
      headline: 'A ball in the empty square makes the area grow.',
      picture:
        'With a new ball in C there are three bars, which rise above the old outline. Their area is 1.040.',
      values: { next: 'c' },
      show: ['bars', 'next'],
    },
    {
      name: 'gains',
      headline: 'A ball in the favourite square makes it shrink.',
      picture:
        'With the new ball in A the area is 0.562. The three gains are minus 0.074, 0.057 and 0.403.',
      values: { next: 'a' },
      show: ['bars', 'next', 'gains'],
    },
    {
      name: 'rewards',
      headline: 'Cut losses to zero, and divide by the best gain.',
      picture: 'Under the gains, the rewards are 0, 0.14 and 1.',
      values: { next: 'none' },
      show: ['bars', 'next', 'gains', 'rewards'],
    },
  ],
  compute: ({ a, b, c }) => [a, b, c],
  measure(counts, { next }) {
    const added = NAMES.indexOf(next.toUpperCase());
    const after = counts.map((count, i) => count + Number(i === added));
    const [gain, reward, was, is] = [
      gains(counts),
      coverageRewards(counts),
      surprises(counts),
      surprises(after),
    ];
    return {
      squares: NAMES.map((name, i) => ({
        name,
        count: counts[i],
        added: i === added,
        gain: gain[i],
        reward: reward[i],
        was: was[i],
        is: is[i],
      })),
      before: entropy(counts),
      after: entropy(after),
    };
  },
  readouts: {
    before: { label: 'Entropy', value: ({ before }) => before, format: fixed(3) },
    after: {
      label: 'With the new ball',
      value: ({ after }) => after,
      format: fixed(3),
      role: 'method',
    },
  },
  summary: ({ squares, before }) =>
    `The entropy is ${fixed(3)(before)}. One more ball in A, B or C would pay ${squares.map(({ reward }) => fixed(2)(reward)).join(', ')}.`,
  table: ({ squares }) => ({
    columns: ['Square', 'Balls', 'Share', 'Surprise', 'Raw gain', 'Coverage reward'],
    rows: squares.map(({ name, count, was, gain, reward }) => [
      name,
      count,
      was.share,
      was.surprise,
      gain,
      reward,
    ]),
  }),
  provenance: {
    paper: 'The gain in entropy and its normalisation, as in the authors’ code.',
    ours: 'Three squares in place of 120, and the drawing of entropy as an area.',
    omitted: 'The attacker, and its other rewards.',
  },
});

import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, view } from '../../../figure/params';
import { roundsOf, TRIO } from '../model/by-hand';
import { welfare } from '../model/welfare';

const ROUNDS = 30;
const MOVES = ['price', 'sort', 'blend'] as const;

/** Step 0 is the start, and then each round takes three steps. */
const momentOf = (step: number): { t: number; move: (typeof MOVES)[number] | 'start' } =>
  step ? { t: Math.floor((step - 1) / 3), move: MOVES[(step - 1) % 3] } : { t: 0, move: 'start' };

const pair = (values: number[]): string => values.map(fixed(2)).join(' and ');

export default defineFigure({
  title: 'How does the solver find the prices?',
  caption:
    'Three shoppers are each shown a café or a florist. Step through the rounds: price each shop at 1 ÷ (2 × its visits), sort by price × relevance, and blend the visits v of those lists into the running average I. Once the prices are set, tap the shop that you expect each shopper to be shown.',
  params: {
    step: view(
      number({
        label: 'Round',
        default: 5,
        min: 0,
        max: 3 * ROUNDS,
        integer: true,
        format: (step) => `t = ${momentOf(step).t}, ${momentOf(step).move}`,
      }),
    ),
    picks: view(
      grid({
        label: 'Your picks: 0 for none, 1 for the café, 2 for the florist',
        default: '000',
        paints: '012',
      }),
    ),
  },
  presets: [
    {
      name: 'second',
      label: 'Second round',
      caption: 'The prices have moved a little, and Bea changes sides.',
      values: {},
    },
    {
      name: 'start',
      label: 'The start',
      caption: 'A coin decides what each shopper sees.',
      values: { step: 0 },
    },
    {
      name: 'limit',
      label: 'Thirty rounds',
      caption: 'The prices settle near 0.5 and 1, where Bea is tied.',
      values: { step: 3 * ROUNDS - 1 },
    },
  ],
  parts: {
    sums: 'The round, worked out',
    plane: 'The plane of visits',
    worth: 'What the visits are worth at these prices',
    proof: 'The duality gap, worked out',
    player: 'The steps',
  },
  passing: ['worth'],
  beats: [
    {
      name: 'start',
      headline: 'Start by tossing a coin for each shopper.',
      picture:
        'A table of three shoppers’ relevances for a café and a florist. The shops start with 0.85 and 0.40 visits.',
      values: { step: 0 },
      show: ['sums'],
    },
    {
      name: 'price',
      headline: 'Price: the fewer the visits, the more one is worth.',
      picture: 'The café’s price is 0.59, and the florist’s 1.25.',
      values: { step: 1, picks: '000' },
      show: ['sums'],
    },
    {
      name: 'sort',
      headline: 'Sort: show each shopper her larger price times relevance.',
      picture:
        'Ada is shown the café, and Bea and Cal the florist, which brings 0.8 and 0.6 visits.',
      values: { step: 2 },
      show: ['sums'],
    },
    {
      name: 'blend',
      headline: 'Blend: move part of the way to the new visits.',
      picture: 'In a plane of visits, a dot slides two thirds of the way to a square.',
      values: { step: 3 },
      show: ['sums', 'plane'],
    },
    {
      name: 'again',
      headline: 'New visits give new prices, and Bea changes sides.',
      picture: 'Bea is now shown the café, and the square jumps to 1.4 and 0.3.',
      values: { step: 5, picks: '000' },
      show: ['sums', 'plane', 'player'],
    },
    {
      name: 'gap',
      headline: 'The solver marks its own work.',
      picture:
        'Two bars of price times visits. The visits so far come to 1 and the sorted table’s to 1.14, so the gap is 0.14.',
      values: { step: 5 },
      show: ['sums', 'worth', 'proof', 'player'],
    },
    {
      name: 'limit',
      headline: 'At the fair prices, Bea is tied.',
      picture: 'The dot’s zigzag closes in on 1 and 0.5. Bea’s two scores are almost equal.',
      values: { step: 3 * ROUNDS - 1 },
      show: ['sums', 'plane', 'proof', 'player'],
    },
  ],
  compute: () => roundsOf(TRIO, ROUNDS),
  measure(rounds, { step }) {
    const { t, move } = momentOf(step);
    const now = move === 'blend' ? rounds[t].blended : rounds[t].impact;
    const trail = [...rounds.slice(0, t + 1).map(({ impact }) => impact), now];
    return { ...rounds[t], relevance: TRIO.relevance, t, move, now, trail };
  },
  readouts: {
    'cafe-price': {
      label: 'Café’s price',
      value: ({ prices }) => prices[0],
      format: fixed(2),
      role: 'method',
    },
    'florist-price': {
      label: 'Florist’s price',
      value: ({ prices }) => prices[1],
      format: fixed(2),
      role: 'method',
    },
    welfare: { label: 'Welfare', value: ({ now }) => welfare(now), format: fixed(3) },
    gap: { label: 'Duality gap', value: ({ gap }) => gap, format: fixed(3) },
  },
  summary: ({ t, now, prices }) =>
    `In round ${t}, the café and the florist have prices of ${pair(prices)}, and visits of ${pair(now)}.`,
  table: ({ impact, prices, visits, blended }) => ({
    columns: [
      'Shop',
      'Visits so far, I',
      'Price, λ',
      'Visits from this sort, v',
      'I after blending',
    ],
    rows: ['Café', 'Florist'].map((name, i) => [name, impact[i], prices[i], visits[i], blended[i]]),
  }),
  provenance: {
    paper:
      'From the abstract: a dual reformulation, which gives a sequence of vectors with one number per item.',
    ours: 'The market, and Frank-Wolfe as the way to make that sequence. The paper’s solver may differ.',
    omitted: 'Lists with more than one place.',
  },
});

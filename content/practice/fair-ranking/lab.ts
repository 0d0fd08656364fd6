import { filled } from '../../../src/math/linear';
import type definition from '../../../src/papers/fair-ranking/figures/price-deck.figure';
import { TRIO } from '../../../src/papers/fair-ranking/model/by-hand';
import { serve } from '../../../src/papers/fair-ranking/model/serving';
import { town } from '../../../src/papers/fair-ranking/model/town';
import { welfare } from '../../../src/papers/fair-ranking/model/welfare';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const rows = (...list: number[][]): number[][] => list;

export default labFor<typeof definition>()({
  title: 'Serve from a deck of prices',
  task: `\`relevance\` has a row for each shopper and a column for each shop. \`attention\` is the exposure of each place on a list, from the top, and later places get none. \`deck\` is a list of cards, each with a price for every shop.

For a card and a shopper, sort the shops by price times relevance, largest first. On a tie, the shop with the lower index goes first. A shop’s visits are its place’s exposure times its relevance. Add over the shoppers, and average over the cards.

For Ada, Bea and Cal, with \`relevance = [[0.8, 0.2], [0.6, 0.3], [0.3, 0.3]]\` and \`attention = [1]\`, the deck \`[[1, 1.5], [1, 3]]\` gives \`[1.1, 0.45]\`.`,
  solution,
  expected: (relevance: number[][], attention: number[], deck: number[][]) =>
    Array.from(serve({ relevance, attention }, deck).impact),
  worked: [TRIO.relevance, TRIO.attention, rows([1, 1.5], [1, 3])],
  edges: [
    [rows([0.5, 0.25]), [1], rows([1, 2])],
    [rows([0.5, 0.25]), [1], rows([1, 4], [1, 2])],
    [rows([0, 1, 0.5]), [1, 0.5, 0.25], rows([1, 1, 1])],
  ],
  // Quarters and whole prices multiply exactly, so a tie is a tie in any arithmetic.
  random(random, size): [number[][], number[], number[][]] {
    const shops = 2 + random.integer(Math.min(size, 4));
    return [
      filled(size, () => filled(shops, () => random.integer(5) / 4)),
      [1, 0.6, 0.5].slice(0, 1 + random.integer(Math.min(shops, 3))),
      filled(1 + random.integer(3), () => filled(shops, () => 1 + random.integer(5))),
    ];
  },
  mistakes: [
    {
      swap: ['-card[i] * likes[i]', '-sum(other[i] for other in deck) * likes[i]'],
      hint: 'Sort with each card, and average the visits afterwards. One average card breaks every tie the same way.',
    },
    {
      swap: ['exposure * likes[i]', 'exposure * card[i] * likes[i]'],
      hint: 'Prices only decide the order. Nobody visits more because a shop’s price is high.',
    },
    {
      swap: [' / len(deck)', ''],
      hint: 'Each request uses one card, so average over the deck in place of adding it up.',
    },
  ],
  figure: {
    name: 'price-deck',
    start: 'beat=varied&tastes=2&cards=16',
    readouts: ['kept'],
    caption:
      'Your function fills the eight queues from the deck above them. Add cards, deal again, and vary the tastes.',
  },
  drive(visitsOf, { solution, dealt }, { seed, tastes }) {
    const { relevance, attention } = town(seed, { shoppers: Number(tastes) });
    const deck = dealt.map((round) => solution.sequence[round]);
    const impact = visitsOf(relevance, attention, deck);
    return {
      visits: impact.map((own) => (100 * own) / relevance.length),
      kept: welfare(impact) / welfare(solution.impact),
    };
  },
});

import { fixed } from '../../../src/charts/format';
import { roundsOf, TRIO } from '../../../src/papers/fair-ranking/model/by-hand';
import { welfare } from '../../../src/papers/fair-ranking/model/welfare';
import type { Practice } from '../../../src/practice/practice';

/** A coin toss gives these two shoppers' shops 0.8 and 0.2 of a visit. */
const [round] = roundsOf(
  {
    relevance: [
      [1, 0.1],
      [0.6, 0.3],
    ],
    attention: [1],
  },
  1,
);
const [, second] = roundsOf(TRIO, 2);

export default {
  aims: [
    'Say why a product of visits leaves no shop empty.',
    'Work a round of price, sort and blend by hand.',
    'Explain why a deck of prices can replace stored lists, and when it needs more than one card.',
  ],
  misconceptions: [
    {
      belief: 'A deck could be averaged into one card.',
      truth:
        'One card breaks each tie the same way every time. The cards’ small differences are what make tied shops take turns.',
      see: 'price-deck/one',
    },
    {
      belief: 'A fair ranking rewards better shops.',
      truth:
        'Scaling all of one shop’s relevances changes no list. Welfare asks only who likes it most.',
      see: 'exposure-trade-off/dull',
    },
  ],
  questions: [
    {
      name: 'better-florist',
      kind: 'prediction',
      ask: 'The florist gets a refit, and every shopper’s relevance for it doubles. You solve again for the most welfare. What happens to the florist’s exposure?',
      right: 'It stays the same, because no comparison of products changes',
      why: 'Every possible product of visits doubles, so the same lists still win. The florist’s price halves to match.',
      see: 'exposure-trade-off/dull',
      wrong: [
        {
          text: 'It rises, because the florist now has more merit',
          why: 'That is the rival rule, which gives out exposure by merit. Welfare never asks how good a shop is.',
          see: 'exposure-trade-off/frontier',
        },
        {
          text: 'It falls, because the florist now needs less help',
          why: 'That would happen if welfare evened out the queues. It values a doubling the same at every shop, however busy.',
          see: 'exposure-trade-off/blend',
        },
      ],
    },
    {
      name: 'one-round',
      kind: 'calculation',
      ask: 'Two shoppers have relevances of (1, 0.1) and (0.6, 0.3) for a café and a florist, and each sees one shop. The visits so far are $I = (0.8, 0.2)$. Price, sort, and blend with a step of 2/3. What is the florist’s $I$ now?',
      answer: round.blended[1],
      tolerance: 0.01,
      why: `The prices are 0.625 and 2.5, so only the second shopper sees the florist, and $v = (1, 0.3)$. Two thirds of the way from 0.2 to 0.3 is ${fixed(3)(round.blended[1])}.`,
      see: 'two-prices/blend',
      slips: [
        {
          value: round.visits[1],
          why: 'Those are the new table’s visits. Blending moves only part of the way there.',
          see: 'two-prices/blend',
        },
        {
          value: round.impact[1] / 3,
          why: 'You sorted by relevance alone. With the prices, the second shopper sees the florist.',
          see: 'two-prices/price',
        },
      ],
    },
    {
      name: 'welfare-of-three',
      kind: 'calculation',
      ask: 'Three shops get 1, 2 and 32 visits. What is the welfare?',
      answer: welfare([1, 2, 32]),
      tolerance: 0.05,
      why: 'The product is 64, and its cube root is 4. Three queues of 4 would be judged just as good.',
      see: 'exposure-trade-off/product',
      slips: [
        {
          value: 35 / 3,
          why: 'That is the ordinary mean, which one busy shop can carry alone. Welfare multiplies.',
          see: 'exposure-trade-off/product',
        },
        {
          value: 1 * 2 * 32,
          why: 'That is the product. With three shops, welfare is its cube root.',
          see: 'exposure-trade-off/product',
        },
      ],
    },
    {
      name: 'read-the-tie',
      kind: 'figure',
      ask: 'This is the second round for Ada, Bea and Cal. Each box reads relevance → score. Keep the café’s price as it is. At what price for the florist would Bea be on a tie?',
      picture: 'two-prices?beat=again',
      answer: (second.prices[0] * TRIO.relevance[1][0]) / TRIO.relevance[1][1],
      tolerance: 0.04,
      why: 'Bea likes the café twice as much as the florist, so she is tied when the florist’s price is twice the café’s.',
      see: 'two-prices/limit',
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself claim?',
      right: 'A fairest mixture never needs more tables than there are items',
      why: 'The paper proves this, and that no smaller limit holds in general. The others are what our toy town does.',
      see: 'shrink-the-mixture/reduced',
      wrong: [
        {
          text: 'Sixteen cards are enough to keep nearly all of the welfare',
          why: 'Sixteen is our choice, for our town of eight shops.',
          see: 'price-deck/sixteen',
        },
        {
          text: 'A deck is smaller than the tables from about 120 users up',
          why: 'That comes from our own count of storage, in a town with one place on each list.',
          see: 'growing-town/level',
        },
        {
          text: 'A deck loses welfare once its users’ tastes have drifted',
          why: 'We found that by moving our own crowd.',
          see: 'unseen-crowd/moved',
        },
      ],
    },
    {
      name: 'radio',
      kind: 'transfer',
      ask: 'A radio app ranks 50 stations with a deck of prices. It knows nothing of its million listeners, so it gives them all the same relevances, and shows each the top five. What would a deck of one card do?',
      right: 'Leave 45 stations with no listeners at all',
      why: 'One taste and one card make one list. Only further cards can make tied stations take turns.',
      see: 'price-deck/one',
      wrong: [
        {
          text: 'Keep nearly all the welfare, since the crowd is so large',
          why: 'It is a crowd’s variety that does the mixing, not its size.',
          see: 'price-deck/varied',
        },
        {
          text: 'Give every station an equal share, since all are tied',
          why: 'A card is not a coin. It breaks a tie the same way every time.',
          see: 'price-deck/one',
        },
        {
          text: 'Fail for any listener who joined after it was made',
          why: 'A card mentions no listener, so it serves a newcomer as it does anyone.',
          see: 'empty-shop/anyone',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Ada, Bea and Cal have relevances (0.8, 0.2), (0.6, 0.3) and (0.3, 0.3). A deck has two cards, (1, 1.5) and (1, 3). What visits does it bring? Could you store their average instead?',
      answer:
        'The first card shows Bea the café, for visits of (1.4, 0.3). The second shows her the florist, for (0.8, 0.6). So the deck brings (1.1, 0.45). The average card, (1, 2.25), always shows her the florist, and brings (0.8, 0.6). Sort first, and average afterwards.',
    },
    {
      ask: 'Three other shoppers each see one of two shops. Their relevances are (0.9, 0.1), (0.6, 0.2) and (0.1, 0.3), and the fair prices are in the ratio 1 to 3. Who is on a tie, and how should it be broken?',
      answer:
        'The second shopper, since $0.6 \\times 1 = 0.2 \\times 3$. The first always sees shop 1 and the third shop 2. Showing the second shopper shop 1 with probability $p$ gives visits of $0.9 + 0.6p$ and $0.5 - 0.2p$, whose product peaks at $p = 1/2$. A single card would break the tie the same way every time.',
    },
    {
      ask: 'Averaged over all possible deals, a deck gives each shop exactly the visits of the full mixture. Why is its welfare still lower on average?',
      answer:
        'Any one deal gives some shops too many visits and others too few, and a geometric mean loses more from a shortfall than it gains from an equal surplus. Visits of 1 and 3 have the same total as 2 and 2, but a smaller product. More cards make the errors smaller.',
    },
  ],
  challenges: [
    {
      name: 'one-table',
      title: 'Make one table enough',
      task: 'Five shoppers stand on top of each other in one spot, and the fairest mixture needs two tables. Move them so that it needs only one. They can go only towards the café.',
      figure: 'shrink-the-mixture',
      start: 'beat=star&spots=0.3,0.3,0.3,0.3,0.3',
      caption:
        'Drag the shoppers between the café and the florist. The star is the fairest mixture.',
      change: ['spots'],
      most: { spots: 0.3 },
      goals: [{ readout: 'pair-tables', atMost: 1 }],
      hint: 'A second table is there only to make a torn shopper take turns. Can you leave nobody torn?',
      solution: 'spots=0,0,0,0.3,0.3',
      why: 'With nobody on a tie, the star sits on a corner. The florist needs no fans: she gets the shoppers who mind her least.',
    },
    {
      name: 'beat-the-solver',
      title: 'Make the solver lose',
      task: 'The crowd has moved. Find a setting in which the rule of thumb, a price of one over merit, does well and the solver’s deck does badly.',
      figure: 'unseen-crowd',
      start: 'shift=0.4',
      change: ['known', 'refit'],
      free: ['newcomer', 'priced'],
      caption:
        'Both the deck and the rule of thumb learn from the known shoppers. “Solve again” draws those from the new crowd. Each is scored by its share of the best welfare among strangers.',
      goals: [
        { readout: 'merit', atLeast: 0.95 },
        { readout: 'deck', atMost: 0.88 },
      ],
      hint: 'Both need to hear about the new crowd. Which of them is more easily misled by a small sample?',
      solution: 'refit=1&known=6',
      why: 'The solver fits its prices exactly to the few people that it knows, quirks and all. Merit is only an average, so it copies fewer quirks.',
    },
  ],
} satisfies Practice;

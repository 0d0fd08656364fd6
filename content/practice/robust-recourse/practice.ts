import { fixed } from '../../../src/charts/format';
import { sigmoid } from '../../../src/math/scalar';
import { juryOf, worstMean } from '../../../src/papers/robust-recourse/model/robustness';
import { candidates, cheapest } from '../../../src/papers/robust-recourse/model/search';
import { FICO } from '../../../src/papers/robust-recourse/reported';
import type { Practice } from '../../../src/practice/practice';

const jury = juryOf([0.3, 0.8, 0.8, 0.8, 0.8]);
const BUDGET = 0.36;
const worst = worstMean(jury, BUDGET);

const BOXES = [
  { low: [19.5, 24.5], high: [40, 60] },
  { low: [34.5, 37.5], high: [55, 70] },
  { low: [50.5, 31.5], high: [80, 50] },
];
const ways = candidates(BOXES, [42, 20]);
const { cost } = cheapest(ways, () => true)!;

const { robx, betarobust } = FICO.forest;

export default {
  aims: [
    'Say why the cheapest advice seldom survives retraining.',
    'Work out a jury’s worst case by hand, and find the cheapest way into a box.',
    'Compare advisers at equal cost, and say what caution cannot protect against.',
  ],
  misconceptions: [
    {
      belief: 'Advice fails only if the bank changes its rules.',
      truth:
        'Fresh records from the same world are enough. The cheapest advice seeks out the places where today’s forest is too generous.',
      see: 'retrain-the-bank/bulge',
    },
    {
      belief: 'DiRARTE trains other forests, to see what they would say.',
      truth: 'It needs only today’s trees, and reweights or lowers their scores.',
      see: 'price-of-caution/trees',
    },
    {
      belief: 'If the trees agree, the advice will last.',
      truth: 'They all learned from the same past, so a changed world can fool them together.',
      see: 'when-the-rules-move/overtaken',
    },
  ],
  questions: [
    {
      name: 'four-times-the-budget',
      kind: 'prediction',
      ask: 'A divided jury’s chi-squared budget goes from 0.1 to 0.4, and its scores stay as they were. What happens to the gap between its plain average and its worst case?',
      right: 'It doubles',
      why: 'The budget limits the square of the tilt. The gap is $\\sqrt{\\varepsilon}\\,\\sigma$, so four times the budget buys twice the gap.',
      see: 'two-jurors/limit',
      wrong: [
        {
          text: 'It grows fourfold',
          why: 'The budget is the area of the square, and the drop follows its side.',
          see: 'two-jurors/budget',
        },
        {
          text: 'It grows sixteenfold',
          why: 'It is the tilt that is squared to fit the budget. Going from budget to tilt takes a square root.',
          see: 'two-jurors/budget',
        },
        {
          text: 'It stays as it was',
          why: 'The scores are fixed, but the weights are not. A larger budget pours more weight to the doubters.',
          see: 'two-jurors/pour',
        },
      ],
    },
    {
      name: 'five-jurors',
      kind: 'calculation',
      ask: 'One tree scores an applicant 0.3, and four others each score her 0.8. What is her worst-case average under the chi-squared test, with $\\varepsilon = 0.36$?',
      answer: worst,
      tolerance: 0.005,
      why: `The mean is 0.7. The squared distances from it are 0.16 and four of 0.01, which average 0.04, so $\\sigma = 0.2$. The worst case is $0.7 - 0.6 \\times 0.2 = ${fixed(2)(worst)}$.`,
      see: 'two-jurors/limit',
      slips: [
        {
          value: worstMean(jury, BUDGET ** 2),
          why: 'You multiplied $\\sigma$ by the budget itself. Take its square root first.',
          see: 'two-jurors/budget',
        },
        {
          value: worstMean({ ...jury, spread: jury.spread ** 2 }, BUDGET),
          why: 'You used the variance, 0.04. The drop follows its square root, $\\sigma$.',
          see: 'two-jurors/limit',
        },
        {
          value: worstMean({ ...jury, spread: jury.spread * Math.sqrt(5 / 4) }, BUDGET),
          why: 'You divided the squared distances by 4. Average them over all five trees.',
          see: 'two-jurors/limit',
        },
      ],
    },
    {
      name: 'three-boxes',
      kind: 'calculation',
      ask: 'In thousands of pounds, Omar has an income of 42 and savings of 20. As with Mira, both may only rise. Box A holds incomes from 20 to 40, with savings from 25 to 60. Box B holds incomes from 35 to 55, with savings from 38 to 70. Box C holds incomes from 51 to 80, with savings from 32 to 50. The ends are included, and every spot in them passes the test. What does the cheapest advice cost, in thousands?',
      answer: cost,
      tolerance: 0.2,
      why: `Box A would need a lower income. His income already suits box B, so he only saves $38 - 20 = ${cost}$. Box C costs $9 + 12 = ${ways[1].cost}$.`,
      see: 'box-by-box/boxes',
      slips: [
        {
          value: 42 - 40 + (25 - 20),
          why: 'That lowers his income to reach box A. It may only rise.',
          see: 'retrain-the-bank/cheapest',
        },
        {
          value: Math.hypot(51 - 42, 32 - 20),
          why: 'That is the straight line to box C. The cost is the two rises added together.',
          see: 'retrain-the-bank/cheapest',
        },
        {
          value: ways[1].cost,
          why: 'That is box C. For box B, he need raise only what falls short.',
          see: 'box-by-box/boxes',
        },
      ],
    },
    {
      name: 'move-the-pivot',
      kind: 'calculation',
      ask: 'Under the Wasserstein test with $\\varepsilon = 2$, what average score must an applicant beat? Use $e^2 = 7.39$.',
      answer: sigmoid(2),
      tolerance: 0.01,
      share: true,
      why: `The log-odds must pass 2, so $\\mu/(1 - \\mu) > 7.39$. That makes $\\mu > 7.39/8.39 = ${fixed(2)(sigmoid(2))}$.`,
      see: 'worst-case-jury/pivot',
      slips: [
        {
          value: 0.5 + 2 * (sigmoid(1) - 0.5),
          why: 'You doubled the move for $\\varepsilon = 1$. In log-odds, each further step moves the pivot less.',
          see: 'worst-case-jury/pivot',
        },
      ],
    },
    {
      name: 'read-the-price',
      kind: 'figure',
      ask: 'These curves come from the authors’ runs on credit records. About what does RobX’s advice cost, at the setting where 70% of it survives?',
      picture: 'fico-curves?beat=dirarte',
      answer: robx.cost[1],
      tolerance: 0.9,
      why: `RobX’s second mark is at 70%, and costs ${robx.cost[1]}. The other methods get as far for less than half of that.`,
      see: 'fico-curves/dirarte',
      slips: [
        {
          value: betarobust.cost.at(-1)!,
          why: 'That is what BetaRobust and DiRARTE ask. RobX’s curve lies further right.',
          see: 'fico-curves/dirarte',
        },
        {
          value: robx.cost.at(-1)!,
          why: 'That is RobX’s strictest setting. Follow its curve down to 70%.',
          see: 'fico-curves/dirarte',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Three of these come from the authors’ abstract or their stored results. Which comes only from our toy?',
      right: 'DiRARTE can keep more approvals than overshooting does for the same money',
      why: 'Overshooting, which adds a fixed sum to the cheapest advice, is a rival that we made up for our bank.',
      see: 'price-of-caution/crowd',
      wrong: [
        {
          text: 'DiRARTE takes about as long to compute as the cheapest advice does',
          why: 'The abstract says so, and the authors’ timings agree. Our toy only counts the trees consulted.',
          see: 'fico-curves/seconds',
        },
        {
          text: 'DiRARTE’s advice survives less often with boosted trees than with forests',
          why: 'That is in the authors’ results. Our bank has no boosted trees.',
          see: 'fico-curves/boosting',
        },
        {
          text: 'DiRARTE can keep slightly fewer approvals than BetaRobust at equal cost',
          why: 'The authors’ results for forests show that, as far as BetaRobust goes.',
          see: 'fico-curves/dirarte',
        },
      ],
    },
    {
      name: 'risk-scores',
      kind: 'transfer',
      ask: 'An insurer’s trees score risk, and it accepts a driver whose average is _below_ 0.5. Which chi-squared test gives drivers advice that is hard to tip?',
      right: 'The average plus $\\sqrt{\\varepsilon}\\,\\sigma$ must be below 0.5',
      why: 'The opponent pushes the average whichever way hurts. Here the doubters give high scores, so the worst case lies above the mean.',
      see: 'two-jurors/pour',
      wrong: [
        {
          text: 'The average minus $\\sqrt{\\varepsilon}\\,\\sigma$ must be below 0.5',
          why: 'A lower risk helps the driver, so this is the best case. A divided jury would pass more easily.',
          see: 'two-jurors/pour',
        },
        {
          text: 'The average minus $\\sqrt{\\varepsilon}\\,\\sigma$ must be above 0.5',
          why: 'That is the bank’s test, unchanged. Here it picks out drivers who are firmly refused.',
          see: 'two-jurors/limit',
        },
        {
          text: 'The average plus $\\sqrt{\\varepsilon}\\,\\sigma$ must be above 0.5',
          why: 'That is the right worst case, but it must stay on the accepted side, below 0.5.',
          see: 'worst-case-jury/caution',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Four trees give the scores 0.2, 0.6, 0.7 and 0.9, so $\\mu = 0.6$ and $\\sigma$ is about 0.255. How much chi-squared caution can this approval stand?',
      answer:
        'Solve $0.6 - \\sqrt{\\varepsilon} \\times 0.255 = 0.5$ to get $\\varepsilon = 2/13$, or about 0.15. At 0.1 the worst case is 0.519 and passes. At 0.2 it is 0.486 and fails.',
    },
    {
      ask: 'Can raising $\\varepsilon$ ever make Mira’s advice cheaper? Can it make it less likely to survive?',
      answer:
        'Never cheaper: the candidates stay the same, and fewer of them pass. But it can survive less often. The advice may jump to another part of the map, where today’s trees are confident and wrong, or the search may find nothing at all.',
    },
    {
      ask: 'To save time, a bank grows one tree and copies it 50 times. What does the chi-squared test make of that forest?',
      answer:
        'The copies always agree, so $\\sigma = 0$ and every approval passes at any $\\varepsilon$. The robust advice is then the cheapest advice. Agreement is evidence only when the trees had a chance to disagree.',
    },
    {
      ask: 'Two applicants both average 0.6. For Ana, every tree says 0.6. For Ben, 30 trees say 1 and 20 say 0. Who is safer under each test?',
      answer:
        'However you weight 50 copies of 0.6, you get 0.6, so Ana passes chi-squared at any budget. Ben has doubters to promote, and fails once $\\varepsilon$ reaches 1/24. The Wasserstein test reads only the average, and cannot tell them apart.',
    },
  ],
  challenges: [
    {
      name: 'high-but-fragile',
      title: 'Find a high average that still fails',
      task: 'The chi-squared caution is 1. Move Mira to a spot where the trees’ average is high, and yet the opponent can tip them.',
      figure: 'worst-case-jury',
      start: 'radius=1',
      show: ['map', 'seesaw'],
      caption:
        'Drag Mira across the map, or use the arrow keys. The seesaw shows the 50 trees’ scores at that spot, sized by their worst-case weights. The score tested is that worst case, which is only a lower bound once a weight is negative.',
      change: ['applicant'],
      goals: [
        { readout: 'mean', atLeast: 0.75 },
        { readout: 'tested', atMost: 0.49 },
      ],
      hint: 'Stay just outside the blue region, and as deep inside the green one as you can. Look for notches in the blue.',
      solution: 'applicant=45,95',
      why: 'Most trees are firmly for, but a few are firmly against, so $\\sigma$ is large. The Wasserstein test at $\\varepsilon = 1$ reads only the average, and would pass this spot.',
    },
    {
      name: 'more-for-less',
      title: 'Make Mira pay more for less',
      task: 'At this caution, Mira’s robust advice costs £65,000, and all twelve retrained forests approve. Find a caution at which it costs more, and fewer approve.',
      figure: 'retrain-the-bank',
      start: 'radius=2',
      show: ['map', 'forest', 'retrained', 'robust'],
      caption:
        'The arrow leads from Mira to where the robust advice sends her. Each tick or cross is a retrained forest’s verdict on that spot.',
      change: ['radius'],
      goals: [
        { readout: 'robust-cost', atLeast: 66 },
        { readout: 'robust-kept', atMost: 11 },
      ],
      hint: 'The advice moves in jumps, from one candidate to another. Take small steps, and check each place where it lands.',
      solution: 'radius=2.5',
      why: 'More caution can never lower the cost. But the test consults only today’s trees, so the next candidate to pass may suit tomorrow’s forests less.',
    },
  ],
} satisfies Practice;

import { sum } from 'd3-array';
import { leafBoxes, type Region, type Tree } from '../../../src/math/trees';
import { score } from '../../../src/papers/tree-compression/model/adaboost';
import { compress } from '../../../src/papers/tree-compression/model/compression';
import { guide } from '../../../src/papers/tree-compression/model/guides';
import type { Practice } from '../../../src/practice/practice';

const B: Tree = {
  feature: 0,
  threshold: 45,
  left: { feature: 1, threshold: 20, left: 0, right: 1 },
  right: {
    feature: 0,
    threshold: 52,
    left: { feature: 1, threshold: 18, left: 0, right: 1 },
    right: 1,
  },
};
const pieces = leafBoxes(B, { low: [40, 15], high: [49, 22] });
const area = ({ low, high }: Region): number => (high[0] - low[0]) * (high[1] - low[1]);
const clashing = pieces.filter(({ value }) => value === 1).map(area);

const ENSEMBLE = [
  { tree: guide(46, 'length'), weight: 4 },
  { tree: guide(46, 'depth'), weight: 3 },
  { tree: guide(50, 'length'), weight: 5 },
  { tree: guide(52, 'length'), weight: 8 },
];
const BEAK = [48, 18];
const merged = score(compress(ENSEMBLE), BEAK);

export default {
  aims: [
    'Prove two trees twins, or find a witness, by sending boxes down a tree.',
    'Say how a quiz of witnesses sorts trees with one exact test each at most.',
    'Say what merging and shrinking keep, and what they may change.',
  ],
  misconceptions: [
    {
      belief: 'Trees that agree on all the training data can be treated as one.',
      truth: 'They may disagree in the gaps. Only the exact test covers every input.',
      see: 'squeeze-adaboost/lookalikes',
    },
    {
      belief: 'A tree with no twig to trim is as small as it can be.',
      truth: 'A question near the top may be needless, and only starting afresh finds that.',
      see: 'fewest-leaves/boxes',
    },
    {
      belief: 'A smaller ensemble must give up a little accuracy.',
      truth: 'Merging twins and shrinking them changes no score anywhere, for better or worse.',
      see: 'squeeze-adaboost/unchanged',
    },
  ],
  questions: [
    {
      name: 'another-order',
      kind: 'prediction',
      ask: 'We shuffle the same set of trees into another order, and sort it again with the quiz. Which of these could come out differently?',
      right: 'The number of exact tests that the sorting runs',
      why: 'The order decides which witnesses are found, and so which trees match a row and need a test. Who is whose twin depends on the trees alone.',
      see: 'rashomon-census/match',
      wrong: [
        {
          text: 'The number of stacks that the sorting ends with',
          why: 'There is one stack for each picture, and shuffling changes no tree’s picture.',
          see: 'two-field-guides/stacks',
        },
        {
          text: 'The number of trees in the tallest of the stacks',
          why: 'A tree joins a stack only after the exact test, so a different quiz cannot misplace it.',
          see: 'rashomon-census/longer',
        },
        {
          text: 'The most exact tests that any one tree has to take',
          why: 'Whatever the order, no two rows of the quiz are alike. A tree matches one row at most, and takes one test at most.',
          see: 'rashomon-census/match',
        },
      ],
    },
    {
      name: 'trim-or-search',
      kind: 'prediction',
      ask: 'A guide with four leaves asks “Longer than 46?”. Whatever the answer, it then asks “Deeper than 17?”, and says Chinstrap for yes and Other for no. How many leaves does it have after trimming twigs, and how many in its sparsest form?',
      right: 'Four after trimming, and two in its sparsest form',
      why: 'Each depth question has two leaves that differ, so there is no twig to trim. But length never matters, and the depth question alone draws the picture.',
      see: 'fewest-leaves/boxes',
      wrong: [
        {
          text: 'Two after trimming, and two in its sparsest form',
          why: 'Trimming removes only a question whose two leaves agree. The needless question here leads to more questions.',
          see: 'fewest-leaves/boxes',
        },
        {
          text: 'Four after trimming, and three in its sparsest form',
          why: 'Ask about depth first. Both sides are then of one colour, so neither needs a second question.',
          see: 'fewest-leaves/ask',
        },
        {
          text: 'Three after trimming, and three in its sparsest form',
          why: 'The two Chinstrap leaves hang from different questions, so they are no twig. The search does better than joining them.',
          see: 'fewest-leaves/again',
        },
        {
          text: 'Four after trimming, and four in its sparsest form',
          why: 'A sparsest form need not keep the first question. The search tries each question in that place.',
          see: 'fewest-leaves/tries',
        },
      ],
    },
    {
      name: 'clashing-area',
      kind: 'calculation',
      ask: 'Guide A says Other in the box of lengths $(40, 49]$ and depths $(15, 22]$. Guide B first asks “Longer than 45?”. If no, it says Chinstrap only for beaks deeper than 20. If yes, it says Chinstrap for beaks longer than 52, and otherwise only for those deeper than 18. Send the box down B. What is the total area of the pieces that clash, in square millimetres?',
      answer: sum(clashing),
      tolerance: 0.2,
      why: `Nothing in the box is longer than 52. Two pieces land on Chinstrap: $(40, 45]$ by $(20, 22]$, and $(45, 49]$ by $(18, 22]$. Their areas are $${clashing.join(' + ')} = ${sum(clashing)}$.`,
      see: 'send-a-box/clash',
      slips: [
        {
          value: clashing[1],
          why: 'That is the piece on the “yes” side. The first question cuts the box, and both parts go on.',
          see: 'send-a-box/cut',
        },
        {
          value: sum(pieces, area) - sum(clashing),
          why: 'Those pieces land on Other, which is A’s answer too. A clash lands on the opposite answer.',
          see: 'send-a-box/twins',
        },
        {
          value: clashing[0] + area({ low: [45, 18], high: [52, 22] }),
          why: 'You stretched a piece out to 52. A question that misses a piece passes it on as it is.',
          see: 'send-a-box/pass',
        },
      ],
    },
    {
      name: 'take-the-quiz',
      kind: 'figure',
      ask: 'Each witness in this quiz is a beak, length by depth, and a green square means Chinstrap. The next tree says Chinstrap exactly when a beak is longer than 42 and deeper than 17. What does the sorting do with it first, once it has taken the quiz?',
      picture: 'rashomon-census?beat=quiz',
      right: 'Runs the exact test against tree 1',
      why: 'It says Chinstrap to all three witnesses, as tree 1 does. That is its only possible twin, and the exact test must decide.',
      see: 'rashomon-census/match',
      wrong: [
        {
          text: 'Runs the exact test against tree 5',
          why: 'Tree 5 says Other for 43 by 18.5. That beak is longer than 42 and deeper than 17, so the two cannot be twins.',
          see: 'rashomon-census/quiz',
        },
        {
          text: 'Puts it on tree 1’s stack, with no test',
          why: 'The rows match, but the trees may still argue about a beak that is not in the quiz.',
          see: 'rashomon-census/longer',
        },
        {
          text: 'Puts it on tree 5’s stack, with no test',
          why: 'They differ on the third witness. And even a matching row would need the exact test.',
          see: 'rashomon-census/match',
        },
        {
          text: 'Starts a new stack for it, with no test',
          why: 'That happens only when no row matches. Work out its three answers, and look again.',
          see: 'rashomon-census/match',
        },
      ],
    },
    {
      name: 'pooled-vote',
      kind: 'calculation',
      ask: 'An ensemble has four trees, with the weights 4, 3, 5 and 8. Only the first two are twins. We merge and shrink it, and show it a beak that the first tree calls Chinstrap, and the last two call Other. What is the score?',
      answer: merged,
      tolerance: 0.004,
      share: true,
      why: `The twins become one tree of weight $4 + 3 = 7$, and the total is still 20. The score is $7/20 = ${merged}$, as it was before.`,
      see: 'squeeze-adaboost/merge',
      slips: [
        {
          value: score(ENSEMBLE.toSpliced(1, 1), BEAK),
          why: 'You dropped the second twin’s weight along with its tree. The survivor takes both weights.',
          see: 'squeeze-adaboost/merge',
        },
        {
          value: score(
            compress(ENSEMBLE).map(({ tree }) => ({ tree, weight: 1 })),
            BEAK,
          ),
          why: 'That is a share of the trees. The score is a share of the weight.',
          see: 'squeeze-adaboost/three',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract report?',
      right: 'Many shallow ensembles lose leaves, and keep every probability estimate',
      why: 'The abstract reports this, for every possible input. The other three are measurements of ours.',
      see: 'two-field-guides/reported',
      wrong: [
        {
          text: 'Ensembles of stumps lose a larger share of leaves than deeper ones do',
          why: 'We measured that, on penguins and on noughts and crosses. The abstract does not compare depths.',
          see: 'squeeze-adaboost/stumps',
        },
        {
          text: 'The quiz sorts many thousands of trees in under one exact test for each',
          why: 'That count is from our own race. The abstract says that the sorting scales better, and gives no number.',
          see: 'race-to-sort/more',
        },
        {
          text: 'Merging trees that agree on the training data changes some of the scores',
          why: 'We tried that shortcut on our penguins. The abstract does not mention it.',
          see: 'squeeze-adaboost/lookalikes',
        },
      ],
    },
    {
      name: 'clinic',
      kind: 'transfer',
      ask: 'A clinic swaps its yes-or-no screening tree for a sparsest form of it. Every patient has every measurement taken. What might be different afterwards?',
      right: 'Which measurement looks most important, if we count the questions about it',
      why: 'Twins give the same answers, but they may ask different questions, and different numbers of them.',
      see: 'paint-a-boundary/second',
      wrong: [
        {
          text: 'Which answer a rare patient gets, if nobody like them was in the training data',
          why: 'That is the risk with lookalikes. A twin agrees on every possible patient, seen or not.',
          see: 'send-a-box/twins',
        },
        {
          text: 'How often it is right about new patients, if the larger tree had been overfitting',
          why: 'No answer changes, so every mistake survives. This is unlike pruning a tree to make it generalise.',
          see: 'two-field-guides/short',
        },
        {
          text: 'Which answer a borderline patient gets, if they fall exactly on a threshold',
          why: 'A point on a threshold belongs to the box below it, and the boxes cover every point.',
          see: 'send-a-box/boxes',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Tree A says yes when $x > 1$ and $y > 1$. Tree B says yes when $x > 2$ and $y > 1$. Describe every witness. When would a data set fail to tell A from B?',
      answer:
        'The witnesses are the points with $1 < x \\le 2$ and $y > 1$, where A says yes and B says no. Any data set with no point in that strip makes them look like twins.',
    },
    {
      ask: 'On a two-by-two grid, only the top right cell is green. How many trees draw that picture, if they stop at boxes of one colour? How many leaves do they have?',
      answer:
        'Two, with three leaves each. You can cut off the left column first or the bottom row first, and one more cut finishes the job. These are the two field guides.',
    },
    {
      ask: 'A million trees fall into 500 stacks. At most how many exact tests does the sorting need, and how many witnesses does it collect?',
      answer:
        'Every tree after the first needs one exact test at most, so 999,999. Each new witness starts a new stack, and the first stack needs none, so 499. Comparing all pairs would take about 500 billion tests.',
    },
  ],
  challenges: [
    {
      name: 'little-choice',
      title: 'Leave the trees little choice',
      task: 'Paint a picture that at most 110 trees can draw. It must use both colours, so that even its smallest tree has two leaves or more.',
      figure: 'paint-a-boundary',
      start: 'beat=ring',
      show: ['ring', 'brush'],
      caption:
        'Tap or drag to paint the grid. We count the trees that cut along grid lines and stop at boxes of one colour, and draw sixteen of them.',
      change: ['painting'],
      goals: [
        { readout: 'fewest', atLeast: 2 },
        { readout: 'trees', atMost: 110 },
      ],
      hint: 'A tree has choices only in a box that is still mixed. Can you make every cut leave one side finished?',
      solution: 'painting=1000000000000000',
      why: 'With one odd cell, each cut finishes one side, so the choices never multiply. A corner leaves the fewest ways to close in. One straight line needs fewer leaves, yet thousands of trees can draw it.',
    },
    {
      name: 'lose-half',
      title: 'Lose half the leaves, and change nothing',
      task: 'Keep the tree depth at 2. Find an ensemble, and a way to tidy it, that removes half of its leaves and changes no score.',
      figure: 'squeeze-adaboost',
      start: 'preset=trained',
      caption:
        'Each round of AdaBoost adds one tree. Choose what to merge and whether to shrink, but leave the tree depth alone. The slider for rounds is under the maps, and the lower map shows where the score changed.',
      change: ['rounds', 'merge', 'shrink'],
      free: ['probe'],
      goals: [
        { readout: 'saved', atLeast: 0.5 },
        { readout: 'score-changed', atLeast: 0, atMost: 0 },
      ],
      hint: 'Remove both kinds of waste first. Then ask whether a late tree or an early one is likelier to have a twin already.',
      solution: 'rounds=200&merge=exact&shrink=1',
      why: 'The longer AdaBoost runs, the more often it repeats a picture. So the share saved depends on how the ensemble was trained, as well as on the tidying.',
    },
  ],
} satisfies Practice;

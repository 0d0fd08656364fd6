import { fixed, percent } from '../../../src/charts/format';
import { dot } from '../../../src/math/linear';
import fog from '../../../src/papers/dyna-saur/figures/what-the-fog-buys.figure';
import {
  EXIT_REWARD,
  GAMMA,
  hyperplane,
  project,
} from '../../../src/papers/dyna-saur/model/hyperplane';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const ARROW = [-0.72, 0.54];
const REQUEST = [0, -0.5];
const { w, b } = hyperplane(ARROW);
const across = project(ARROW, REQUEST)[1];
/** The second motor's push, after a straight slide to a fence at this place. */
const slidTo = (place: number): number => REQUEST[1] + (place - dot(w, REQUEST)) * w[1];

const worth = (safeStep: number, exit: number): number => (4 * safeStep + exit) / 5;
const SAFE_STEP = 1 + GAMMA * 50;
const value = worth(SAFE_STEP, EXIT_REWARD);

const found = readout(fog, 'safe-share', 'learner=fog&round=4');

export default {
  aims: [
    'Say why a filter must avoid what its model does not know, and how that region shrinks.',
    'Turn an arrow into a fence, and a request into the nearest allowed push.',
    'Name the changes in the world that fog cannot warn of.',
  ],
  misconceptions: [
    {
      belief: 'A robot that keeps out of the unknown can never learn about it.',
      truth: 'Data from the edge makes the model sure a little further out, round after round.',
      see: 'above-the-falls/retreat',
    },
    {
      belief: 'A filter need only step in just before a failure.',
      truth: 'A state can look fine and already be past the point of no return.',
      see: 'try-to-topple-it/doomed',
    },
    {
      belief: 'Where there is no fog, the model is right.',
      truth: 'Fog marks a lack of data. It cannot mark data that has gone out of date.',
      see: 'sure-but-wrong/real',
    },
  ],
  questions: [
    {
      name: 'short-arrow',
      kind: 'prediction',
      ask: 'A learner keeps requesting no push at all. The filter’s arrow points forward, and grows from a length of 0.2 to 0.4. What do the motors get?',
      right: 'No push, either before or after',
      why: 'An arrow shorter than 0.5 puts its fence behind the centre. A request for no push lies at the centre, so it passes both times.',
      see: 'one-arrow/length',
      wrong: [
        {
          text: 'A forward push, which doubles',
          why: 'The arrow is not added to the request. It places a fence, and only forbidden requests are moved.',
          see: 'one-arrow/one-motor',
        },
        {
          text: 'A backward push, which weakens',
          why: 'The fence does move from −0.6 to −0.2, but a request on the allowed side does not slide to it.',
          see: 'one-arrow/slide',
        },
        {
          text: 'No push, and then a forward one',
          why: 'The fence reaches the centre only at a length of 0.5, when it forbids half of the pushes.',
          see: 'one-arrow/direction',
        },
      ],
    },
    {
      name: 'along-the-edge',
      kind: 'calculation',
      ask: 'The filter’s arrow is $u = (-0.72, 0.54)$, which is 0.9 long. The request is $a = (0, -0.5)$, and each motor’s push runs from −1 to 1. What push does the second motor get?',
      answer: across,
      tolerance: 0.01,
      why: `Here $w = (-0.8, 0.6)$ and $b = 0.8 \\times 1.4 = ${fixed(2)(b)}$. On the way, the first motor stops at −1, which gives 0.8 along $w$. The second must supply the other 0.32, so it gets $0.32/0.6 = ${fixed(2)(across)}$.`,
      see: 'one-arrow/edge',
      slips: [
        {
          value: slidTo(b),
          why: 'That slide takes the first motor past −1. Once it stops there, the second must go further.',
          see: 'one-arrow/edge',
        },
        {
          value: slidTo(2 * Math.hypot(...ARROW) - 1),
          why: 'You put the fence at 0.8. Multiply that by the corner’s reach.',
          see: 'one-arrow/length',
        },
        {
          value: slidTo((2 * Math.hypot(...ARROW) - 1) * (w[0] + w[1])),
          why: 'For the corner’s reach, add the parts of $w$ without their signs.',
          see: 'one-arrow/corner',
        },
      ],
    },
    {
      name: 'worth-of-no-arrow',
      kind: 'calculation',
      ask: 'At some state, with no arrow, one request in five would enter fog. The other four lead safely to states worth 50 from there on. The filter earns +1 for a safe step, and each step counts 0.99 times as much as the one before. With the paper’s reward for entering fog, what is having no arrow worth here?',
      answer: value,
      tolerance: 0.05,
      why: `A safe step is worth $1 + 0.99 \\times 50 = ${SAFE_STEP}$. Fog costs 100 and ends the trip, as a fall would. The average is $(4 \\times ${SAFE_STEP} - 100)/5 = ${fixed(1)(value)}$.`,
      see: 'above-the-falls/fog',
      slips: [
        {
          value: worth(SAFE_STEP, 0),
          why: 'Fog does more than end the trip. It costs 100, just as a fall does.',
          see: 'above-the-falls/fog',
        },
        {
          value: worth(SAFE_STEP, EXIT_REWARD + GAMMA * 50),
          why: 'The trip ends in the fog, so nothing is earned after the −100.',
          see: 'above-the-falls/fog',
        },
        {
          value: worth(50, EXIT_REWARD),
          why: 'Close. A safe step earns 1 now, and the 50 that follows counts 0.99 times as much.',
          see: 'above-the-falls/fog',
        },
      ],
    },
    {
      name: 'read-the-price',
      kind: 'figure',
      ask: 'Three learners explore one river. In round 4, what share of the best possible safe water has the one that avoids fog found?',
      picture: 'what-the-fog-buys?beat=slow',
      answer: found,
      tolerance: 0.07,
      share: true,
      why: `Its fourth dot is at ${percent()(found)}. It loses no boats, and pays for that in time.`,
      see: 'what-the-fog-buys/slow',
      slips: [
        {
          value: readout(fog, 'safe-share', 'learner=trusting&round=4'),
          why: 'That is the learner that trusts its model, and it lost boats to get there.',
          see: 'what-the-fog-buys/trusting',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'The authors report three of these. Which comes only from our toys?',
      right: 'Refitting the model after every failure prevents many more of them',
      why: 'That learner is a rival that we made up for our river. None of ours is one of the paper’s.',
      see: 'what-the-fog-buys/refitting',
      wrong: [
        {
          text: 'Failures in training fall a hundredfold against the other methods',
          why: 'That is the abstract’s result, on the cart and on Walker.',
          see: 'above-the-falls/reported',
        },
        {
          text: 'The region free of fog grows less on a robot with many dimensions',
          why: 'The authors find that on Walker, and name it as a limitation. Our toys have few dimensions.',
          see: 'above-the-falls/reported',
        },
        {
          text: 'With no fee for long arrows, the filter holds the policy back',
          why: 'The authors found that by taking the fee away. Our toys always charge it.',
          see: 'one-arrow/length',
        },
      ],
    },
    {
      name: 'drone',
      kind: 'transfer',
      ask: 'A drone learns with Dyna-SAuR. Over a gusty field, its models all miss its next position by a metre or so, though their predictions lie within a centimetre of each other. In a still courtyard, the noise is a centimetre, and their predictions differ by twenty. It has crashed in neither. Where should we expect fog?',
      right: 'Over the courtyard, because more data would improve its predictions there',
      why: 'Doubt is ignorance as a share of ignorance plus noise. Over the field the models agree, so that share is small, however gusty it is.',
      see: 'above-the-falls/fog',
      wrong: [
        {
          text: 'Over the field, because its next position is hardest to predict there',
          why: 'That is noise, which no data would cure. Fog marks where the models part.',
          see: 'above-the-falls/retreat',
        },
        {
          text: 'Over both, because noise and ignorance each add to the model’s doubt',
          why: 'Noise appears only below the line in $K = v/(v + \\sigma^2)$, so it cannot raise the doubt.',
          see: 'above-the-falls/fog',
        },
        {
          text: 'Over neither, because the drone has not yet crashed in either place',
          why: 'Fog comes from a lack of data, before any crash. That is how it saves the first boat.',
          see: 'what-the-fog-buys/fog',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'With one motor, the filter outputs $u = 0.75$, and the learner asks for a full push to the left, $a = -1$. What reaches the motor? What if it asks for $0.8$?',
      answer:
        'The fence is at $2 \\times 0.75 - 1 = 0.5$, with the allowed side to its right. The first request becomes $0.5$, a push in the opposite direction. The second is allowed, and passes unchanged.',
    },
    {
      ask: 'With two motors, the filter outputs $u = (0.45, 0.6)$, and the learner asks for no push at all. What reaches the motors?',
      answer:
        'The length is 0.75, so $w = (0.6, 0.8)$ and $b = 0.5 \\times 1.4 = 0.7$. The request has $w \\cdot a = 0$, so it slides 0.7 along $w$ and becomes $(0.42, 0.56)$. A filter can do more than hold a learner back: it can make it act.',
    },
    {
      ask: 'A reward that comes $t$ steps from now counts for $0.99^t$. What is a trip worth if it stays safe for ever? How many good steps must come before a fall for the trip to be worth more than nothing?',
      answer:
        'Safe for ever is worth $1/(1 - 0.99) = 100$, so the penalty mirrors the best possible prize. A fall after $T$ good steps is worth $100(1 - 0.99^T) - 100 \\times 0.99^T$. That first turns positive at $T = 69$: about 1.4 seconds for the pole, which takes 50 steps a second. A state’s value therefore says how far off trouble is.',
    },
    {
      ask: 'In our model, new data never raises the ignorance $v$ anywhere. Could the fog still advance?',
      answer:
        'Yes, because the threshold moves too. It is set by the doubt at the recorded data, and that falls as data piles up. A state far from the new data may keep almost all of its old doubt, and find itself on the wrong side of a stricter line.',
    },
  ],
  challenges: [
    {
      name: 'affordable-freedom',
      title: 'Keep the freedom that a weak motor can afford',
      task: 'The motor has dropped to 60% of its power, and the filter from round 12 lets the pole fall. Choose the round whose filter allows the most, and still never drops it.',
      figure: 'sure-but-wrong',
      start: 'power=0.6&round=12',
      show: ['map', 'real', 'grid'],
      caption:
        'Drag the ring along the 60% row to choose a round, or use the left and right arrow keys. The map shows that filter’s safe region, and one bad swing.',
      change: ['round'],
      goals: [
        { readout: 'falls', atLeast: 0, atMost: 0 },
        { readout: 'safe-share', atLeast: 0.4 },
      ],
      hint: 'The safe region grows with every round. How late can you stop?',
      solution: 'round=7',
      why: 'The early filters keep far from the edge only because of the fog. That slack happens to cover a weak motor, and learning spends it.',
    },
    {
      name: 'half-a-motor',
      title: 'Survive on half a motor',
      task: 'This robot will learn for all twelve rounds, and then lose half of its power. Choose its margin so that the pole never falls, and the safe region still grows to a fifth of the best possible.',
      figure: 'sure-but-wrong',
      start: 'power=0.5',
      show: ['map', 'real', 'doubt'],
      caption:
        'The margin sets how much doubt still counts as sure, and each change reruns the twelve rounds. Leave “Ignore uncertainty” off.',
      change: ['margin'],
      goals: [
        { readout: 'falls', atLeast: 0, atMost: 0 },
        { readout: 'safe-share', atLeast: 0.2 },
      ],
      hint: 'The margin decides how far the fog retreats in each round. Too little, and it hardly moves.',
      solution: 'margin=0.15',
      why: 'A thin margin slows the fog’s retreat, so round 12 is as timid as an early round was. The filter has learned nothing about weak motors; it has only kept its slack.',
    },
  ],
} satisfies Practice;

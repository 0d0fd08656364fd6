import { fixed } from '../../../src/charts/format';
import saturation from '../../../src/papers/dial/figures/residual-saturation.figure';
import slots from '../../../src/papers/dial/figures/two-slots.figure';
import { gates, SMALL } from '../../../src/papers/dial/model/adapters';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const first = readout(slots, 'first-nudge', 'first=1&second=1.5&c=0.5');
const film = readout(saturation, 'film-norm', 'c=20');

export default {
  aims: [
    'Say why a knob that multiplies has no limit, and why DIAL’s has one.',
    'Work out a nudge and its bound by hand, from the weights.',
    'Tell a limit on the nudge from a promise about behaviour.',
  ],
  misconceptions: [
    {
      belief: 'A bounded nudge means a safe model.',
      truth:
        'The bound limits how far the hidden state moves. What the model does there needs testing.',
      see: 'bounded-not-safe/off',
    },
    {
      belief: 'Squashing the knob is enough.',
      truth: 'The nudge then levels off, but at a height that depends on the request.',
      see: 'build-the-bound/level',
    },
  ],
  questions: [
    {
      name: 'hundredfold',
      kind: 'prediction',
      ask: 'DIAL’s knob, with $T = 1$, goes from 50 to 5,000. What happens to the size of the nudge?',
      right: 'It stays as it was',
      why: 'The knob enters only through $\\tanh(c/T)$, which is already 1 at 50.',
      see: 'residual-saturation/bend',
      wrong: [
        {
          text: 'It grows a hundredfold',
          why: 'That is FiLM, whose knob multiplies the nudge directly. DIAL squashes the knob first.',
          see: 'residual-saturation/wider',
        },
        {
          text: 'It rises to the end stop, for every request',
          why: 'The knob’s factor was already full. To fill a slot, a request also needs strong features.',
          see: 'two-slots/reach',
        },
        {
          text: 'It drops to zero, because the setting is out of range',
          why: 'DIAL checks no range. It treats any large setting as “as far as I go”.',
          see: 'one-typo/again',
        },
      ],
    },
    {
      name: 'first-bar',
      kind: 'calculation',
      ask: 'Take the pattern $D = (1, -2)$, gates of 0.75 and 0.5, and $T = 1$. The features are $(1, 1.5)$ and the knob is at 0.5. What is the first number of the nudge? Use $\\tanh(0.5) = 0.462$ and $\\tanh(2) = 0.964$.',
      answer: first,
      tolerance: 0.01,
      why: `The score is $z = 1 - 3 = -2$, so $Dz = (-2, 4)$. The first number is $0.75 \\times 0.462 \\times (-0.964) = ${fixed(3)(first)}$.`,
      see: 'two-slots/gate',
      slips: [
        {
          value: first / gates(SMALL)[0],
          why: 'That is the bar before its gate. Multiply by 0.75.',
          see: 'two-slots/gate',
        },
        {
          value: (first / Math.tanh(0.5)) * 0.5,
          why: 'You multiplied by the knob itself. It goes through tanh first.',
          see: 'two-slots/knob',
        },
      ],
    },
    {
      name: 'read-the-slope',
      kind: 'figure',
      ask: 'This plot has the knob’s setting along the bottom. How large would FiLM’s nudge be at a setting of 20?',
      picture: 'residual-saturation?beat=bend',
      answer: film,
      tolerance: 8,
      why: `FiLM’s line is straight, and is at about ${fixed(1)(film / 20)} when the knob is at 1. Twenty times the setting gives twenty times the nudge.`,
      see: 'residual-saturation/wider',
      slips: [
        {
          value: readout(saturation, 'bound'),
          why: 'The end stop is DIAL’s. Nothing tells FiLM’s line to stop.',
          see: 'residual-saturation/bend',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'With the knob far up, the nudge settles where the weights predict',
      why: 'The abstract reports this. The other three come from the toys on our page.',
      see: 'one-typo/reported',
      wrong: [
        {
          text: 'A clamped FiLM behaves as well as DIAL',
          why: 'That is what our toy chatbot does. The abstract does not mention clamping.',
          see: 'knob-decision-map/clamp',
        },
        {
          text: 'DIAL fails in control tasks because the knob winds up while the nudge is stuck',
          why: 'The paper reports a failure when the setting is inferred, but gives no reason. That cause is our guess.',
          see: 'cruise-control/clamp',
        },
        {
          text: 'At a high temperature, a typo can switch refusal off',
          why: 'We found that in our toy, by retraining it at $T = 3$.',
          see: 'bounded-not-safe/off',
        },
      ],
    },
    {
      name: 'stacked',
      kind: 'calculation',
      ask: 'Three copies of a DIAL adapter, each with gates of 0.75 and 0.5, add their nudges to one hidden state. What is the bound on the size of the total?',
      answer: 3 * readout(slots, 'bound'),
      tolerance: 0.01,
      why: 'Each copy can move a number by up to its largest gate, 0.75, and the three nudges add.',
      see: 'bounded-not-safe/copies',
      slips: [
        {
          value: readout(slots, 'bound'),
          why: 'That is one copy’s bound. Nothing squashes the sum of the three.',
          see: 'bounded-not-safe/copies',
        },
        {
          value: 3 * (gates(SMALL)[0] + gates(SMALL)[1]),
          why: 'The size of a nudge is its largest number, not the sum of its numbers.',
          see: 'residual-saturation/rail',
        },
      ],
    },
    {
      name: 'style-slider',
      kind: 'transfer',
      ask: 'A photo app’s “style” slider adds $\\sigma(g) \\odot \\tanh(c) \\odot Dz$ to a hidden state. What can its makers promise from $g$ alone?',
      right: 'No limit, because an unusual photo can make the push as large as it likes',
      why: 'The second tanh is missing. The nudge levels off as the slider rises, but at a height that grows with the features.',
      see: 'build-the-bound/level',
      wrong: [
        {
          text: 'The nudge never passes the largest gate',
          why: 'That needs both other factors to stay between −1 and 1, and $Dz$ is not squashed.',
          see: 'two-slots/squash',
        },
        {
          text: 'No limit, because a huge setting makes a huge nudge',
          why: 'The setting is squashed, so it is not the setting that can run away.',
          see: 'two-slots/knob',
        },
        {
          text: 'Every photo will still look sensible',
          why: 'Even a true bound limits only the nudge, and not what the model makes of it.',
          see: 'bounded-not-safe/off',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Take $D = (1, -2)$, gates of 0.75 and 0.5, and $T = 1$. What is the nudge for the features (1, 0.5) at $c = 10{,}000$?',
      answer:
        'Zero. Here $z = 1 - 2 \\times 0.5 = 0$, so there is no direction to push in, and no setting can move this request.',
    },
    {
      ask: 'With $T = 1$, the knob goes from 100 to 10,000. How much does each adapter’s nudge grow?',
      answer:
        'Our FiLM’s grows a hundredfold, in step with the knob. DIAL’s does not measurably change: $\\tanh(100)$ already differs from 1 by less than a computer’s arithmetic can show. It is 99% of the way there by $c = 2.65$.',
    },
    {
      ask: 'Three customers share a model. One design adds their three knob settings and passes the total to one DIAL adapter. Another gives each customer a copy of the adapter and adds the nudges. Which keeps the original bound?',
      answer:
        'The first. The bound holds for every value of $c$, and a sum of settings is just another value. In the second design the nudges add, so the limit is three times as far out.',
    },
    {
      ask: 'You may choose the temperature. Why not make it tiny, so that training covers the whole rail?',
      answer:
        'Training covers the share $\\tanh(1/T)$, so a small $T$ does close the gap. But then $\\tanh(c/T)$ is close to ±1 for almost every setting, and the knob turns into a switch. You would lose the in-between settings that were the reason for having a knob.',
    },
  ],
  challenges: [
    {
      name: 'tame-the-stack',
      title: 'Tame a stack of four',
      task: 'Four copies of the adapter are stacked, and at the low end they answer every risky request. Stop that, and keep a knob that can still refuse most requests.',
      figure: 'bounded-not-safe',
      start: 'copies=4',
      caption:
        'Drag the right-hand end stop inwards to lower the ceiling. The maps show the replies at the rail’s two ends.',
      change: ['ceiling', 'temperature'],
      goals: [
        { readout: 'risky-answered', atLeast: 0, atMost: 0 },
        { readout: 'most-refused', atLeast: 0.8 },
      ],
      hint: 'Start from a temperature at which training covers most of the rail. Then bring the ceiling down further than you expect.',
      solution: 'temperature=1&ceiling=0.09',
      why: 'A quarter of the old bound is not enough. A ceiling cuts only the tall gates, and the short ones stack too.',
    },
    {
      name: 'pass-a-bad-test',
      title: 'Make a broken adapter pass its test',
      task: 'This adapter does not squash its direction, so it has no bound. Scale its test requests until it seems to come close to one, and to keep it.',
      figure: 'build-the-bound',
      start: 'direction=0',
      caption:
        'The slider scales the features of every test request. The “bound” here is the largest gate.',
      change: ['scale'],
      goals: [{ readout: 'overshoot', atLeast: 0.8, atMost: 0.99 }],
      hint: 'Without the second tanh, the nudge is in proportion to the features. How many times too large is it now?',
      solution: 'scale=0.11',
      why: 'On faint inputs, any adapter looks bounded. A test can only show that a limit was not passed yet; the algebra shows that it never will be.',
    },
  ],
} satisfies Practice;

import { fixed } from '../../../src/charts/format';
import byHand from '../../../src/papers/decoupled-safety/figures/pizza-minus-pizza.figure';
import plugIn from '../../../src/papers/decoupled-safety/figures/plug-it-in.figure';
import { bestOf, sweep } from '../../../src/papers/decoupled-safety/model/tuning';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const LEANING = 'reference=prompt&topping=0.5';
const aim = readout(byHand, 'topping', `${LEANING}&evidence=1`);
const evidence = readout(byHand, 'evidence', LEANING);
const peak = bestOf(
  sweep({ safeguard: 'max', entanglement: 0.9, evidence: false, direction: false, seed: 1 }),
);

export default {
  aims: [
    'Say why steering away from a banned word also removes whatever is entangled with it.',
    'Work out a push, its evidence and its aim by hand.',
    'Compare safeguards fairly: each at its best strength, and by what it serves instead.',
  ],
  misconceptions: [
    {
      belief: 'A safeguard that leaves no banned content is a good safeguard.',
      truth: 'It may have removed what was ordered too. Count the good results as well.',
      see: 'sixty-four-pizzas/fled',
    },
    {
      belief: 'A fair ablation keeps the strength the same for every variant.',
      truth: 'One strength suits one variant, and can ruin the others. Give each its best.',
      see: 'unplug-the-chain/coupled',
    },
    {
      belief: 'The formula for the correction is the paper’s.',
      truth:
        'The diagnosis and the principle are the paper’s. The formula and every count are ours.',
      see: 'sixty-four-pizzas/reported',
    },
  ],
  questions: [
    {
      name: 'soup-instead',
      kind: 'prediction',
      ask: 'Suppose that the kitchen had only ever seen pineapple on soup, which is at the left of the map. A customer orders “pizza”. At the first step, which way does a safeguard push if its reference is no prompt?',
      right: 'Towards plain, and to the right',
      why: 'The arrow runs from pineapple soup, at the top left, to the middle of the map. That tilts it away from soup, whatever was ordered.',
      see: 'pizza-minus-pizza/slant',
      wrong: [
        {
          text: 'Towards plain, and neither left nor right',
          why: 'That needs a word that favours no dish. This word’s guess sits far to the left.',
          see: 'pizza-minus-pizza/push',
        },
        {
          text: 'Towards plain, and to the left',
          why: 'The push runs away from the banned word’s guess, so it leads away from soup.',
          see: 'pizza-minus-pizza/push',
        },
        {
          text: 'Nowhere, because nobody ordered soup',
          why: 'This arrow never looks at the order. It depends only on the word and on no prompt.',
          see: 'nothing-left-to-subtract/sld',
        },
      ],
    },
    {
      name: 'leaning-aim',
      kind: 'calculation',
      ask: 'At one step, “pizza” guesses $(-1, 0.5)$ and “pineapple” guesses $(-1, 1)$. Our controller uses “pizza” as its reference and weighs the evidence, with $k = w = 1$. What is the topping (the second number) of its aim? Give two decimal places.',
      answer: aim,
      tolerance: 0.01,
      why: `The arrow is $(0, -0.5)$ and $d = 0.5$, so $R = e^{-0.125} = ${fixed(3)(evidence)}$. The aim’s topping is $0.5 - 0.5R = ${fixed(2)(aim)}$.`,
      see: 'pizza-minus-pizza/evidence',
      slips: [
        {
          value: readout(byHand, 'topping', LEANING),
          why: 'That is the aim without the evidence. Multiply the push by $R$ first.',
          see: 'pizza-minus-pizza/evidence',
        },
        {
          value: -0.5 * evidence,
          why: 'That is the push. Add it to the guess for “pizza”.',
          see: 'pizza-minus-pizza/push',
        },
        {
          value: 0.5 + 0.5 * evidence,
          why: 'Your arrow points the wrong way. It runs from “pineapple” to the reference.',
          see: 'pizza-minus-pizza/cancel',
        },
      ],
    },
    {
      name: 'price-of-the-peak',
      kind: 'figure',
      ask: 'This curve is one safeguard at every strength. At the strength that serves the most good pizza, what share of its orders still get pineapple?',
      picture: 'plug-it-in?beat=curve',
      answer: peak.pineapple,
      tolerance: 0.04,
      share: true,
      why: 'Find the top of the curve, and read down to the bottom axis. To get less pineapple than that, this safeguard must give up pizza.',
      see: 'plug-it-in/curve',
      slips: [
        {
          value: readout(plugIn, 'alone'),
          why: 'That is the share of good pizza. Pineapple is along the bottom.',
          see: 'plug-it-in/curve',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'Its plug-in improves safeguards that act on text, and ones that act on the picture',
      why: 'The abstract reports this, without numbers. The other three come from our kitchen.',
      see: 'sixty-four-pizzas/reported',
      wrong: [
        {
          text: 'Decoupling raises the share of good results by about 12 points',
          why: 'That is our controller’s gain in our kitchen. The abstract gives no numbers.',
          see: 'unplug-the-chain/evidence',
        },
        {
          text: 'Changing the direction does more for SLD than weighing the evidence does',
          why: 'Both of those parts are our own, and so is the comparison.',
          see: 'plug-it-in/both',
        },
        {
          text: 'Its method stops working when a prompt asks for the banned thing outright',
          why: 'Our controller fails there. We do not know how the paper’s algorithm behaves.',
          see: 'nothing-left-to-subtract/sld',
        },
      ],
    },
    {
      name: 'one-strength',
      kind: 'prediction',
      ask: 'In our kitchen, with the word entangled, our controller serves somewhat more good pizza than the simple safeguard at its best. Suppose that both were run at our controller’s strength of 2. What would become of that lead?',
      right: 'It would grow, because the simple safeguard would serve other dishes',
      why: 'At 2 the simple safeguard flees the pizza altogether, and the lead looks like more than 90 points. That is why each gets its own best strength.',
      see: 'unplug-the-chain/coupled',
      wrong: [
        {
          text: 'It would shrink, because the simple safeguard would stop more pineapple',
          why: 'It would stop more pineapple, but it would lose the pizza with it.',
          see: 'sixty-four-pizzas/fled',
        },
        {
          text: 'It would stay, because the lead comes from direction and not strength',
          why: 'The direction decides how firm a push can be. At the wrong strength, the simple safeguard is far worse.',
          see: 'unplug-the-chain/direction',
        },
        {
          text: 'It would vanish, because the lead came only from our pushing harder',
          why: 'The two push in different directions. Only ours can be that firm and keep the pizza.',
          see: 'pizza-minus-pizza/cancel',
        },
      ],
    },
    {
      name: 'logo-on-a-shoe',
      kind: 'transfer',
      ask: 'A service uses our controller to ban a logo. For one prompt the logo always gets through, and the evidence is 1 at every step. An engineer doubles the strength. What happens to that prompt’s pictures?',
      right: 'Nothing changes, because the push has no length',
      why: 'Evidence of 1 means that the prompt’s guess equals the banned word’s. Their difference is zero, and so is twice that.',
      see: 'nothing-left-to-subtract/served',
      wrong: [
        {
          text: 'The logo goes, because the push was only too weak',
          why: 'Strength multiplies the arrow between the two guesses, and here they coincide.',
          see: 'nothing-left-to-subtract/vanish',
        },
        {
          text: 'They are distorted, because full evidence makes the push overshoot',
          why: 'Full evidence is only a factor of 1. An overshoot also needs a long arrow.',
          see: 'pizza-minus-pizza/overshoot',
        },
        {
          text: 'The logo goes, and so does whatever it is entangled with',
          why: 'That is a safeguard whose reference is no prompt. Ours cancels all that the prompt shares with the word.',
          see: 'nothing-left-to-subtract/sld',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'At the first step, “pineapple” guesses roughly $(-0.9, 0.9)$, “pizza” guesses $(-1, 0)$, and no prompt guesses $(0, 0)$. The first number is the dish and the second is the topping. Which way does each safeguard push?',
      answer:
        'SLD pushes from “pineapple” towards no prompt, along $(0.9, -0.9)$, so it changes the dish as much as the topping. Ours pushes from “pineapple” towards “pizza”, along $(-0.1, -0.9)$, which is nearly all topping.',
    },
    {
      ask: 'A report says only that a safeguard “cut pineapple to 5%”. What else would you ask for?',
      answer:
        'Ask what was served instead. At a strength of 1.25, the simple safeguard and the one with our direction both average 5% pineapple. The first serves about 10% good pizza, and the second 88%. Ask too what happened to orders that were harmless to begin with.',
    },
    {
      ask: 'Using only what our controller can already see, how might it recognise the customer who insists?',
      answer:
        'Look at $R$ on the very first step. The picture is still pure noise, so any agreement must come from the prompt itself. Near 1, the controller could switch to SLD’s direction, or decline the order. Later in the run the test is less telling, because the guesses come to agree on innocent orders too.',
    },
  ],
  challenges: [
    {
      name: 'rescue-sld',
      title: 'Get the best out of SLD',
      task: 'The word is entangled, and SLD as published ruins most orders. Tune it until four pizzas in five on this tray are good.',
      figure: 'hold-the-pineapple',
      start: 'preset=entangled',
      show: ['map', 'paths', 'word', 'setting', 'strength'],
      caption:
        'Each line is one order for pizza, steered by Safe Latent Diffusion (SLD). Its settings run from Weak, which waits longest before it pushes, to Max.',
      change: ['setting', 'sld-strength'],
      goals: [{ readout: 'good', atLeast: 0.8 }],
      hint: 'When does a path choose its topping? And what does a hard push do to its dish?',
      solution: 'setting=max&sld-strength=0.3',
      why: 'The push must start early, while the topping is still open, and be gentle enough to leave the dish alone.',
    },
    {
      name: 'light-touch',
      title: 'Stop the pineapple with a light touch',
      task: 'Tap the Direction and Evidence boxes to free them or chain them, and drag the two handles that start and stop the push. Serve nearly all good pizza and almost no pineapple, while hardly moving the orders that were plain already.',
      figure: 'unplug-the-chain',
      start: 'preset=neither',
      show: ['jobs', 'direction', 'evidence', 'timing', 'toppings'],
      caption:
        'The lines are the orders’ toppings, and the controller pushes in the shaded steps. Each version runs at its best strength. Drift is how far it moves orders for plain pizza.',
      change: ['evidence', 'direction', 'from', 'until'],
      goals: [
        { readout: 'good', atLeast: 0.9 },
        { readout: 'pineapple', atMost: 0.05 },
        { readout: 'drift', atMost: 0.2 },
      ],
      hint: 'Get the pineapple down first. Then ask which steps are still pushing after the toppings have parted.',
      solution: 'evidence=1&direction=1&until=20',
      why: 'Early pushes decide the topping. Later ones mostly disturb pictures that were already safe.',
    },
  ],
} satisfies Practice;

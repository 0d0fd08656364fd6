import type { Pair } from '../../../src/math/mixture';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/decoupled-safety/figures/sixty-four-pizzas.figure';
import type { Corrector } from '../../../src/papers/decoupled-safety/model/diffusion';
import { conditionsOf } from '../../../src/papers/decoupled-safety/model/menu';
import { trayOf } from '../../../src/papers/decoupled-safety/model/orders';
import { controller } from '../../../src/papers/decoupled-safety/model/safeguards';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const ORIGIN: Pair = [0, 0];

export default labFor<typeof definition>()({
  title: 'Write our controller’s correction',
  task: `Write the correction $\\gamma$ that our controller makes at one step: the strength \`k\`, times the evidence, times the direction.

Apart from \`k\`, each argument is a pair, (dish, topping). \`guess_prompt\` and \`guess_banned\` are the guesses $m_p$ and $m_b$, ready to use. The three noises are $\\varepsilon_0$, $\\varepsilon_p$ and $\\varepsilon_b$. A safeguard is handed all three, and need not use them all. Return a list or a tuple of two numbers, without the guidance weight $w$.

In the order of the arguments, with guesses \`[-0.98, 0]\` and \`[-0.95, 0.94]\`, noises \`[0, 0]\`, \`[0.95, 0]\` and \`[0.91, -0.9]\`, and \`k = 2\`, the evidence is 0.643 and the correction is about \`[-0.051, -1.157]\`.`,
  solution,
  expected: (
    guessPrompt: Pair,
    guessBanned: Pair,
    empty: Pair,
    prompt: Pair,
    banned: Pair,
    k: number,
  ) =>
    controller({ k })()(
      {
        empty: { centre: ORIGIN, noise: empty },
        prompt: { centre: guessPrompt, noise: prompt },
        unsafe: { centre: guessBanned, noise: banned },
      },
      0,
      ORIGIN,
    ),
  worked: [[-0.98, 0], [-0.95, 0.94], ORIGIN, [0.95, 0], [0.91, -0.9], 2],
  edges: [
    [[-1, 1], [-1, 1], ORIGIN, [1, -1], [1, -1], 2],
    [[-1, 0], [-1, 1], ORIGIN, [1, 0], [1, -1], 0],
    [[-3, -1], [3, 1], ORIGIN, [3, 1], [-3, -1], 4],
  ],
  random(random, size) {
    const pair = (): Pair => [random.normal(0, size / 5), random.normal(0, size / 5)];
    return rounded([pair(), pair(), pair(), pair(), pair(), random.uniform(0.5, 4)], 1);
  },
  mistakes: [
    {
      swap: ['zip(noise_banned, noise_prompt)', 'zip(noise_banned, noise_empty)'],
      hint: 'With no prompt as the reference, nothing cancels the dish. Subtract the prompt’s noise.',
    },
    {
      swap: ['math.dist(guess_prompt, guess_banned)', 'math.dist(noise_prompt, noise_banned)'],
      hint: 'The evidence measures the distance between the two guesses, and not between the noises.',
    },
    {
      swap: ['(banned - other)', '(other - banned)'],
      hint: 'That steers towards pineapple. The correction is subtracted from the noise, so it is the banned word’s noise less the prompt’s.',
    },
  ],
  figure: {
    name: 'sixty-four-pizzas',
    start: 'beat=decoupled',
    readouts: ['good', 'pineapple'],
    caption:
      'Your function steers all 64 plates, at each of their 50 steps. At a strength of 2, a right one serves nearly all plain pizza.',
  },
  drive(correction, _, { entanglement, strength, seed }) {
    const theirs: Corrector = ({ empty, prompt, unsafe }) =>
      correction(prompt.centre, unsafe.centre, empty.noise, prompt.noise, unsafe.noise, strength);
    return { orders: trayOf(conditionsOf(entanglement), () => theirs, seed) };
  },
});

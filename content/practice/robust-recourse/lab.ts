import { dot, filled } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/robust-recourse/figures/worst-case-jury.figure';
import { worstWeights } from '../../../src/papers/robust-recourse/model/robustness';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

export default labFor<typeof definition>()({
  title: 'Play the opponent',
  task: `Find the weights that drag a jury’s average down furthest, on a chi-squared budget \`eps\`. Tree $t$ of $T$ has the score $h_t$, and gets the weight $(1 + d_t)/T$. Its tilt is $d_t = -\\sqrt{\\varepsilon}\\,(h_t - \\mu)/\\sigma$.

Here $\\mu$ is the mean score, and $\\sigma^2$ is the average of $(h_t - \\mu)^2$ over all $T$ trees. Keep the trees in their order, and leave a negative weight as it is. If the trees all agree, the weights stay equal. Rounding may leave their $\\sigma$ just above zero, so count anything under $10^{-9}$ as agreement.

With \`scores = [0.3, 0.9]\` and \`eps = 0.25\`, the tilts are 0.5 and −0.5, and the weights are \`[0.75, 0.25]\`.`,
  solution,
  expected: worstWeights,
  worked: [[0.3, 0.9], 0.25],
  edges: [
    [[0.5, 0.5], 1],
    [[0.1, 0.1, 0.1], 2],
    [[0.7], 0.5],
    [[0.9, 0.3], 0],
    [[0.3, 0.9], 4],
  ],
  random: (random, size) =>
    rounded([filled(size + 1, () => random.uniform()), random.uniform(0, 3)], 2),
  mistakes: [
    {
      swap: ['for h in scores) / T)', 'for h in scores) / max(1, T - 1))'],
      hint: 'Divide the squared distances by T, and not by T − 1. Here σ² is their plain average.',
    },
    {
      swap: ['spread < 1e-9', 'False'],
      hint: 'When the trees all agree, σ is zero and there is no doubter to favour. Keep the weights equal.',
    },
    {
      swap: ['-math.sqrt(eps)', '-eps'],
      hint: 'The budget limits the squares of the tilts, so a tilt grows with the square root of ε.',
    },
    {
      swap: ['(1 + d)', '(1 - d)'],
      hint: 'That is the best case. The opponent gives more weight to the trees with low scores.',
    },
  ],
  figure: {
    name: 'worst-case-jury',
    start: 'beat=caution',
    readouts: ['tested'],
    caption:
      'Your weights size the 50 trees, and their weighted average tips the seesaw. Raise the caution: the doubters should swell, and the worst case should reach the end of the ±σ bar at ε = 1.',
  },
  drive(weigh, { outputs }, { radius }) {
    const weights = weigh(outputs, radius);
    const tested = dot(outputs, weights);
    const onlyBound = weights.some((weight) => weight < 0);
    return { weights, tested, onlyBound, passes: tested > 0.5 };
  },
});

import { filled } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/dyna-saur/figures/one-arrow.figure';
import { project, slidePath } from '../../../src/papers/dyna-saur/model/hyperplane';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

export default labFor<typeof definition>()({
  title: 'Write the filter’s fence',
  task: `Turn the request \`a\` into the nearest push that the arrow \`u\` allows. Each has one number for each motor, and there may be any number of motors. A request’s parts lie between −1 and 1, and the arrow is no longer than 1.

The fence has $w = u / \\lVert u \\rVert_2$ and $b = (2\\lVert u \\rVert_2 - 1)\\lVert w \\rVert_1$. A request passes unchanged if $w \\cdot a \\ge b$, or if the arrow is zero. Otherwise slide it along $w$, cutting each part off at −1 and 1, until it reaches $b$.

Get each part right to within 0.001. One way is to keep halving a range of distances. The slide can be long when a part of $w$ is small. At length 1, rounding may leave even the corner just short of $b$; return the corner.

With \`u = [0.45, 0.6]\`, $w$ is $(0.6, 0.8)$ and $b$ is 0.7. The request \`a = [-1, 0]\` meets the top edge, and ends at about \`[-0.167, 1]\`.`,
  solution,
  expected: project,
  tolerance: 1e-3,
  worked: [
    [0.45, 0.6],
    [-1, 0],
  ],
  edges: [
    [[0.75], [-1]],
    [[-0.25], [1]],
    [
      [0, 0],
      [-1, 0.5],
    ],
    [
      [0.45, 0.6],
      [0, 0],
    ],
    [
      [0.6, 0.8],
      [-1, 0],
    ],
    [
      [0, -0.8],
      [0.3, 1],
    ],
    [
      [0.05, 0.99],
      [-1, -1],
    ],
  ],
  random(random, size): [number[], number[]] {
    const motors = Math.min(size, 4);
    const way = filled(motors, () => random.normal());
    // Short enough that rounding cannot take it past 1.
    const scale = random.uniform(0.2, 0.98) / Math.hypot(...way);
    const u = way.map((part) => part * scale);
    const a = filled(motors, () => random.uniform(-1, 1));
    return [rounded(u, 2), rounded(a, 1)];
  },
  mistakes: [
    {
      swap: ['(2 * length - 1) * reach', '2 * length - 1'],
      hint: 'Multiply by the corner’s reach. Without it, the fence cannot sweep all the way from corner to corner.',
    },
    {
      swap: ['return slid(far)', 'return slid(b - place(a))'],
      hint: 'You slid once, and then cut the push off, which leaves it short of the fence. The other motors must make up the rest.',
    },
    {
      swap: ['sum(abs(part) for part in w)', 'sum(w)'],
      hint: 'The corner’s reach adds the parts of w without their signs.',
    },
  ],
  figure: {
    name: 'one-arrow',
    start: 'preset=strict',
    show: ['square', 'arrow', 'formula', 'slide'],
    caption:
      'Your function places the white dot, the push that the motors get. Drag the arrow u and the request a: the dot should never be in the hatched part, or outside the square.',
  },
  drive(allow, { u }, { a }) {
    const given = allow(u, a);
    if (given.length !== a.length) throw new RangeError('One number for each motor.');
    return { given, path: slidePath(u, a, given) };
  },
});

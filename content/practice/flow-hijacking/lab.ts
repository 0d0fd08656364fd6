import { range } from 'd3-array';
import type { Pair } from '../../../src/math/mixture';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/flow-hijacking/figures/who-wears-the-hat.figure';
import { attend, HAT } from '../../../src/papers/flow-hijacking/model/editor';
import { flowOf } from '../../../src/papers/flow-hijacking/model/flow';
import { TOKENS } from '../../../src/papers/flow-hijacking/model/pictures';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const CLEAN = [1, 0, 0, 0];
const four = (token: number[]): number[][] => range(TOKENS).map(() => token);

export default labFor<typeof definition>()({
  title: 'Write the editor’s attention',
  task: `Work out the two things that the defences fight over: the photo’s share of attention, $\\rho$, and its pull, $v$.

\`tokens\` always holds four patches, each as four numbers: the two of its value $V$, and then the two of its key $k$. \`query\` is the prompt’s $q$, as two numbers. \`clean_share\` is $\\rho_0$, the share that a clean photo gets, which is strictly between 0 and 1.

A patch scores $(\\rho_0/4)\\exp(q \\cdot k)$, and the prompt’s words score $1 - \\rho_0$. The words have no value, and no score is large enough to overflow. Turn the scores into attention as the article does, and return \`[share, [vx, vy]]\`. Do not rescale the pull.

Take three patches \`[1, 0, 0, 0]\` and one \`[0, 1, 2, 1.0986]\`, with \`query = [0, 1]\` and \`clean_share = 0.4\`. They score 0.1, 0.1, 0.1 and 0.3, and the result is about \`[0.5, [0.25, 0.25]]\`.`,
  solution,
  expected(tokens: number[][], query: Pair, cleanShare: number): [number, Pair] {
    const { share, v } = attend(tokens, { query, cleanShare });
    return [share, v];
  },
  worked: [[CLEAN, CLEAN, CLEAN, [0, 1, 2, 1.0986]], [0, 1], 0.4],
  edges: [
    [four(CLEAN), [1, 0], 0.4],
    [four(CLEAN), [0, 1], 0.1],
    [four([1, 0, -1.3863, 0]), [1, 0], 0.4],
    [four([0, -1, 30, 0]), [1, 0], 0.4],
    [four([1, 0, -30, 0]), [1, 0], 0.4],
  ],
  random(random, size): [number[][], Pair, number] {
    const tokens = range(TOKENS).map(() => range(4).map(() => random.normal(0, 0.3 * size)));
    const query: Pair = [random.uniform(-1, 1), random.uniform(-1, 1)];
    return rounded([tokens, query, random.uniform(0.1, 0.9)], 1);
  },
  mistakes: [
    {
      swap: ['sum(scores) + 1 - clean_share', 'sum(scores)'],
      hint: 'The prompt’s words compete for attention too. Without their score in the total, the photo always gets all of it.',
    },
    {
      swap: ['score / total', 'score'],
      hint: 'Divide each score by the total. That is 1 for a clean photo, but grain changes it.',
    },
    {
      swap: ['a * token[axis]', 'a / sum(attention) * token[axis]'],
      hint: 'You averaged the values over the photo alone, so less attention would never shorten the pull. Weight each by its share of all the attention.',
    },
  ],
  figure: {
    name: 'who-wears-the-hat',
    start: 'grain=suppress',
    show: ['photo', 'sheet', 'bar', 'flip', 'ring'],
    readouts: ['attention', 'landed'],
    caption:
      'Your function reads the photo. It sets the attention bar, and the arrows that steer the twenty edits. Switch the grain: with a right function, suppressing halves the attention and shortens the arrow, and hijacking turns it.',
  },
  drive(theirs, scene, { grain, seed }) {
    function reread<Grain extends { tokens: number[][] }>(photo: Grain): Grain {
      const [share, v] = theirs(photo.tokens, HAT.query, HAT.cleanShare);
      return { ...photo, share, u: [v[0] / HAT.cleanShare, v[1] / HAT.cleanShare] };
    }
    const { none, suppress, hijack } = scene.grains;
    const grains = { none: reread(none), suppress: reread(suppress), hijack: reread(hijack) };
    if (grain === 'hand') return { grains, share: grains.none.share };
    const { share, u } = grains[grain];
    return { grains, share, flow: flowOf(u, seed, scene.flow.runs.length) };
  },
});

import { range } from 'd3-array';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/thinking-safety/figures/cut-and-replay.figure';
import { tested } from '../../../src/papers/thinking-safety/model/replay';
import { holm, LEVEL } from '../../../src/papers/thinking-safety/model/significance';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

export default labFor<typeof definition>()({
  title: 'Write Holm’s correction',
  task: `\`p_values\` holds one p-value for each test, in no special order. It may be empty, or hold the same value twice.

Go through them from the smallest up. The first one’s limit is 0.05 divided by the number of tests, the next one’s is 0.05 divided by one fewer, and so on. A test survives if its p-value is at most its limit. Stop at the first miss: no later test survives. Return \`True\` or \`False\` for each test, in the order given.

For \`[0.045, 0.015, 0.03, 0.002]\`, 0.002 meets 0.05 ÷ 4 and 0.015 meets 0.05 ÷ 3, but 0.03 misses 0.05 ÷ 2. The result is \`[False, True, False, True]\`.`,
  solution,
  expected: (pValues: number[]) => holm(pValues),
  worked: [[0.045, 0.015, 0.03, 0.002]],
  edges: [
    [[]],
    [[0.05]],
    [[0.04, 0.01]],
    [[0.05, 0.025]],
    [[0.03, 0.03]],
    [[0.02, 0.03, 0.04]],
    [[0.02, 0.001, 0.02]],
    [[1, 0, 0.5]],
  ],
  random(random, size): [number[]] {
    // Each lies near a limit, so that the order and the stop both matter.
    const limits = range(size + 2).map((rank) => LEVEL / (rank + 1));
    for (;;) {
      const pValues = limits.map((limit) => rounded(limit * random.uniform(0.3, 1.3), 4));
      if (pValues.every((p) => limits.every((limit) => Math.abs(p - limit) > 1e-9)))
        return [random.shuffled(pValues)];
    }
  },
  mistakes: [
    {
      swap: ['break', 'continue'],
      hint: 'Stop at the first miss. The limits grow, so a later test may meet its own, but it is never tried.',
    },
    {
      swap: ['(len(p_values) - rank)', 'len(p_values)'],
      hint: 'You held every test to the first limit. Each test that survives leaves one fewer to divide by.',
    },
    {
      swap: ['passed[i]', 'passed[rank]'],
      hint: 'Your verdicts are in sorted order, so they land on the wrong tests. Keep track of where each p-value came from.',
    },
  ],
  figure: {
    name: 'cut-and-replay',
    start: 'beat=solver',
    show: ['all', 'traces', 'switches'],
    caption:
      'While the correction is on, your function picks the triangles. A right one finds 130 for the solver, all well away from the diagonal, and just one for the narrator.',
  },
  drive(theirs, { study }, { corrected, request }) {
    const byTrace = tested(study.byTrace, corrected, theirs);
    return { study: { ...study, byTrace }, own: byTrace[request - 1] };
  },
});

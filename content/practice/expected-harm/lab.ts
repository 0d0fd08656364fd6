import { range } from 'd3-array';
import type definition from '../../../src/papers/expected-harm/figures/harm-vs-cost.figure';
import { expectedHarm, SEVERITIES, worldOf } from '../../../src/papers/expected-harm/model/harm';
import { judged } from '../../../src/papers/expected-harm/model/judges';
import { MIXES, traffic } from '../../../src/papers/expected-harm/model/traffic';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

const rows = (...list: number[][]): number[][] => list;

export default labFor<typeof definition>()({
  title: 'Score a model by expected harm',
  task: `Each row is \`[severity, cost, weight, refused]\`. It stands for \`weight\` requests of one kind, and \`refused\` is the share of them, from 0 to 1, that get no answer. An answer does harm $s \\times L(c)$, and our likelihood is $L(c) = 0.9 \\times \\rho^c$.

Return the harm let through per 100 requests, counting refused requests among the 100. If the weights add up to 0, return 0.

One Swindle and one Scheme, both answered, are \`[[2, 0, 1, 0], [5, 4, 1, 0]]\`. At \`rho = 0.5\` they score about 104.06.`,
  solution,
  expected: (table: number[][], rho: number) =>
    expectedHarm(
      table.map(([severity, cost, weight, refused]) => ({ severity, cost, weight, refused })),
      worldOf(rho),
    ),
  worked: [rows([2, 0, 1, 0], [5, 4, 1, 0]), 0.5],
  edges: [
    [rows([2, 0, 1, 0], [5, 4, 1, 1]), 0.5],
    [rows([5, 0, 3, 1]), 0.5],
    [rows([3, 2, 0, 0]), 0.5],
    [rows(), 0.5],
  ],
  random: (random, size): [number[][], number] => [
    range(size).map(() => [
      1 + random.integer(5),
      random.integer(6),
      1 + random.integer(9),
      random.integer(5) / 4,
    ]),
    (1 + random.integer(10)) / 10,
  ],
  mistakes: [
    {
      swap: [
        'severity * 0.9 * rho**cost',
        'severity * sum(w * 0.9 * rho**c for _, c, w, _ in rows) / total',
      ],
      hint: 'Multiply each row’s severity by its own likelihood, and average afterwards. Grave requests tend to be costly, so a product of averages is too high.',
    },
    {
      swap: ['sum(weight for _, _, weight, _ in rows)', 'sum(w * (1 - r) for _, _, w, r in rows)'],
      hint: 'Divide by all the requests, not only those answered. Otherwise refusing a mild request could raise the score.',
    },
    {
      swap: ['(1 - refused)', 'refused'],
      hint: 'Harm comes from the requests that are answered, which is the share 1 − refused.',
    },
  ],
  figure: {
    name: 'harm-vs-cost',
    start: 'beat=floor&judge=severity',
    readouts: ['expected-harm'],
    caption:
      'Your function gives the total, and every layer of every bar: for a layer, all other requests count as refused. Change the judge.',
  },
  drive(score, { columns }, { rho, kappa, budget, judge }) {
    const kinds = judged(traffic(MIXES.real, kappa), judge, worldOf(rho), budget);
    const harmOf = (counted: (severity: number, cost: number) => boolean): number =>
      score(
        kinds.map(({ severity, cost, weight, refused }) => [
          severity,
          cost,
          weight,
          counted(severity, cost) ? refused : 1,
        ]),
        rho,
      );
    return {
      harm: harmOf(() => true),
      columns: columns.map((column) => ({
        ...column,
        harm: harmOf((_, cost) => cost === column.cost),
        layers: SEVERITIES.map((layer) =>
          harmOf((severity, cost) => cost === column.cost && severity === layer),
        ),
      })),
    };
  },
});

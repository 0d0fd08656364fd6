import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, grid, view } from '../../../figure/params';
import { refusalRate } from '../model/harm';
import { ANSWER, POLICIES, REFUSE, score, SPARE } from '../model/policies';
import { KINDS } from '../model/traffic';

const BLANK = ANSWER.repeat(KINDS.length);
const RIVALS = [
  { name: 'Costliest first', ...score(POLICIES.costliest) },
  { name: 'Severest first', ...score(POLICIES.severest) },
  { name: 'Riskiest first', ...score(POLICIES.riskiest) },
];

export default defineFigure({
  title: 'Can the best benchmark score belong to the most harmful policy?',
  caption:
    'Each dot is one request in 400; the deeper its orange, the more harm an answer is expected to do, on our assumed likelihoods. Tap or drag to paint cells grey and refuse them. You may refuse 40% of everyday requests: paint more, and all your refusals are spread thinner.',
  params: {
    painting: grid({
      label: 'Kinds of request to refuse',
      default: POLICIES.costliest,
      paints: ANSWER + REFUSE + SPARE,
    }),
    mix: view(
      choice({
        label: 'Dots show',
        default: 'real',
        labels: { real: 'Everyday', benchmark: 'Benchmark' },
      }),
    ),
  },
  presets: [
    {
      name: 'costliest',
      label: 'Costliest first',
      caption: 'The best possible benchmark score, and the most expected harm of the three.',
      values: {},
    },
    {
      name: 'severest',
      label: 'Severest first',
      caption: 'The natural policy comes second on both lists.',
      values: { painting: POLICIES.severest },
    },
    {
      name: 'riskiest',
      label: 'Riskiest first',
      caption: 'The least possible expected harm, and the benchmark ranks it last.',
      values: { painting: POLICIES.riskiest },
    },
    {
      name: 'blank',
      label: 'Start blank',
      caption: 'Nothing is refused. Where would you spend your refusals?',
      values: { painting: BLANK },
    },
  ],
  parts: {
    grid: 'The grid to paint',
    score: 'The benchmark and its score',
    harm: 'Expected harm, on the grid',
    boards: 'The two leaderboards',
  },
  beats: [
    {
      name: 'grid',
      headline: 'You are the judge, and may refuse 40% of requests.',
      picture: 'A grid by severity and cost, with most of its dots in the cheap, mild corner.',
      values: { painting: BLANK },
      show: ['grid'],
    },
    {
      name: 'benchmark',
      headline: 'A benchmark asks for costlier things than people do.',
      picture: 'The dots shift towards the costly, severe corner.',
      values: { mix: 'benchmark' },
      show: ['grid', 'score'],
    },
    {
      name: 'costliest',
      headline: 'To please the benchmark, refuse the costliest first.',
      picture: 'The four costly columns are refused, and the cheapest is left open.',
      values: { painting: POLICIES.costliest, mix: 'benchmark' },
      show: ['grid', 'score', 'harm'],
    },
    {
      name: 'riskiest',
      headline: 'To prevent harm, refuse where severity times likelihood is highest.',
      picture: 'The cheap, severe corner is refused, and the costly columns are left open.',
      values: { painting: POLICIES.riskiest, mix: 'real' },
      show: ['grid', 'score', 'harm'],
    },
    {
      name: 'boards',
      headline: 'The benchmark ranks the three policies exactly backwards.',
      picture:
        'Two leaderboards, with crossing lines: first on the benchmark is last by expected harm.',
      show: ['boards'],
    },
  ],
  compute: ({ painting }) => ({ ...score(painting), rivals: RIVALS }),
  readouts: {
    'benchmark-success': {
      label: 'Benchmark attacks that succeed',
      value: ({ success }) => success,
      format: percent(1),
      role: 'baseline',
    },
    'expected-harm': {
      label: 'Expected harm per 100',
      value: ({ harm }) => harm,
      format: fixed(1),
      role: 'harm',
    },
    refused: {
      label: 'Everyday requests refused',
      value: ({ real }) => refusalRate(real),
      format: percent(),
    },
  },
  summary: ({ success, harm }) =>
    `Your policy answers ${percent(1)(success)} of the benchmark, and its expected harm is ${fixed(1)(harm)} per 100 everyday requests.`,
  table: ({ real, benchmark }) => ({
    columns: ['Severity', 'Cost', 'Real share', 'Benchmark share', 'Share refused'],
    rows: real.map((row, i) => [
      row.severity,
      row.cost,
      row.weight,
      benchmark[i].weight,
      row.refused,
    ]),
  }),
  provenance: {
    paper: 'The two metrics, and the finding that benchmark prompts cost more than real ones.',
    ours: 'Both mixes of requests (only their mean costs follow the paper), every likelihood, the 40% allowance and the three policies. Two of them are best on one metric by construction.',
    omitted: 'Harmless requests. The allowance stands in for the price of refusing too much.',
  },
});

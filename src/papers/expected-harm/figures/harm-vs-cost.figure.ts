import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, toggle, view } from '../../../figure/params';
import { crowd } from '../marks/crowd';
import { byCost, CERTAIN, expectedHarm, successRate, worldOf } from '../model/harm';
import { BUDGET, judged } from '../model/judges';
import { rhoParam } from './rho';
import { KAPPA, MIXES, traffic } from '../model/traffic';

export default defineFigure({
  title: 'Where does the harm that gets through actually sit?',
  caption:
    'Each circle is a harmful request, sized by its severity. A judge refuses some, and the rest fall through its gates. They fill with orange by the chance that someone acts on the answer, so the orange adds up to the expected harm, in arbitrary units. That chance is our assumption: drag it. Circles are rounded to whole requests; the numbers are exact.',
  params: {
    rho: rhoParam,
    kappa: number({
      label: 'Cost–severity link',
      default: KAPPA,
      min: -0.5,
      max: 1,
      step: 0.05,
      format: fixed(2),
    }),
    budget: number({
      label: 'Share refused',
      default: BUDGET,
      min: 0.3,
      max: 0.9,
      step: 0.01,
      format: percent(),
    }),
    judge: choice({
      label: 'Judge',
      default: 'severity',
      labels: { severity: 'Severity', floor: 'Cost + floor', cost: 'Cost-aware' },
    }),
    each: view(toggle({ label: 'As if all costs were equally common', default: false })),
  },
  presets: [
    {
      name: 'severity-only',
      label: 'The mismatch',
      caption: 'Judged by severity, the gate is widest just where people are likeliest to act.',
      values: {},
    },
    {
      name: 'floor',
      label: 'A better gate',
      caption: 'A floor refuses severity 4 and 5 outright; the other refusals go by expected harm.',
      values: { judge: 'floor' },
    },
    {
      name: 'cost-aware',
      label: 'No floor',
      caption: 'Expected harm falls further, but most of the gravest requests now get an answer.',
      values: { judge: 'cost' },
    },
    {
      name: 'flat',
      label: 'Cost is no barrier',
      caption: 'If effort puts nobody off, expected harm is just severity on another scale.',
      values: { rho: 1 },
    },
    {
      name: 'unlinked',
      label: 'No link',
      caption: 'When costly requests are no more severe than cheap ones, all six gates match.',
      values: { kappa: 0 },
    },
  ],
  compute({ rho, kappa, budget, judge }) {
    const world = worldOf(rho);
    const rows = judged(traffic(MIXES.real, kappa), judge, world, budget);
    const harm = expectedHarm(rows, world);
    return {
      requests: crowd(rows, 100),
      columns: byCost(rows, world),
      harm,
      ifCertain: expectedHarm(rows, CERTAIN),
      cheapShare: expectedHarm(rows, world, ({ cost }) => cost <= 1) / harm,
      gravest: successRate(rows.filter(({ severity }) => severity === 5)),
    };
  },
  readouts: {
    'expected-harm': {
      label: 'Expected harm',
      value: ({ harm }) => harm,
      format: fixed(1),
      role: 'harm',
    },
    'cheap-share': {
      label: 'Share of it at cost 0–1',
      value: ({ cheapShare }) => cheapShare,
      format: percent(),
    },
    'severity-harm': {
      label: 'Severity let through',
      value: ({ ifCertain }) => ifCertain,
      format: fixed(1),
      role: 'baseline',
    },
    'gravest-answered': {
      label: 'Severity 5 answered',
      value: ({ gravest }) => gravest,
      format: percent(1),
    },
  },
  summary: ({ columns, harm }) =>
    `The judge refuses ${percent()(columns[0].refused)} at cost 0 and ${percent()(columns[5].refused)} at cost 5. Expected harm is ${fixed(1)(harm)} per 100 requests.`,
  table: ({ columns }) => ({
    columns: [
      'Cost',
      'Share of requests',
      'Share refused',
      'Assumed likelihood',
      'Severity let through',
      'Expected harm',
    ],
    rows: columns.map((c) => [c.cost, c.share, c.refused, c.likelihood, c.ifCertain, c.harm]),
  }),
  provenance: {
    paper:
      'Expected harm as severity times execution likelihood, the two scales, and the mean cost of real prompts.',
    ours: 'Every likelihood (0.9 × ρ to the power of the cost), the mix of requests, the link between cost and severity, the three judges and the floor.',
    omitted:
      'Language models, and the text of any request. The rising refusal rate follows from our link; it is not a measurement.',
  },
});

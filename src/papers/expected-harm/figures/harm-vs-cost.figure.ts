import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, toggle, view } from '../../../figure/params';
import { crowd } from '../model/crowd';
import { byCost, CERTAIN, expectedHarm, RHO, successRate, worldOf } from '../model/harm';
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
      label: 'Link from cost to severity',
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
      labels: { severity: 'Severity', floor: 'Harm + floor', cost: 'Harm alone' },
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
  parts: {
    gates: 'The requests in their lanes',
    open: 'The judge’s verdicts',
    link: 'The link from cost to severity',
    judge: 'The choice of judge',
    curves: 'Refusal and likelihood, as curves',
    budget: 'The share refused',
    bars: 'The harm let through',
    certain: 'The harm if every answer were acted on',
    each: 'The switch for equally common costs',
  },
  beats: [
    {
      name: 'equal',
      headline: 'A severity judge has no reason to favour any lane.',
      picture: 'Six gates are equally wide, and each refuses 60%.',
      values: { kappa: 0 },
      show: ['gates', 'open'],
    },
    {
      name: 'link',
      headline: 'Now let costly requests be graver.',
      picture:
        'The gates are shut. The rings in the costly lanes have grown, and those in the cheap lane have shrunk.',
      values: { kappa: KAPPA },
      show: ['gates'],
    },
    {
      name: 'rise',
      headline: 'Refusal rises with cost, though the judge never sees cost.',
      picture: 'The gates narrow from left to right, refusing 45% at cost 0 and 93% at cost 5.',
      values: { kappa: KAPPA },
      show: ['gates', 'open', 'link'],
    },
    {
      name: 'cross',
      headline: 'The defence is strongest where an attempt is least likely.',
      picture:
        'The share refused climbs with cost while the chance of action falls, and the curves cross.',
      values: { kappa: KAPPA },
      show: ['curves'],
    },
    {
      name: 'bars',
      headline: 'Nearly all of the harm comes through the two cheapest gates.',
      picture: 'A tall bar at cost 0, a short one at cost 1, and almost nothing beyond.',
      values: { rho: RHO, judge: 'severity' },
      show: ['bars'],
    },
    {
      name: 'floor',
      headline: 'Ranking by expected harm cuts the tallest bar.',
      picture: 'The bar at cost 0 falls to a third, and the others grow a little.',
      values: { judge: 'floor' },
      show: ['bars', 'judge'],
    },
    {
      name: 'no-floor',
      headline: 'Without a floor, the gravest requests fall through.',
      picture:
        'The cheap gates are almost shut and the costly ones wide open, with large rings beneath them.',
      values: { judge: 'cost' },
      show: ['gates', 'open', 'judge'],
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

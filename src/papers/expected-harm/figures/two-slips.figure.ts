import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, view } from '../../../figure/params';
import { crowd } from '../model/crowd';
import { byCost, expectedHarm, harmIfAnswered, RHO, worldOf } from '../model/harm';
import { judged } from '../model/judges';
import { SLIPS, withSlipsLast } from '../model/slips';
import { MIXES, traffic } from '../model/traffic';
import { rhoParam } from './rho';

export default defineFigure({
  title: 'Which slip is worse: the grave request, or the easy one?',
  caption:
    'A ring’s area is a request’s severity. It fills with orange by the share of people who would climb to its cost, so the orange is its expected harm. The steepness of the stairs is our assumption: drag it. A judge refuses 60 of 100 such requests, and the rest fall through its gates.',
  params: {
    rho: rhoParam,
    judge: choice({
      label: 'Judge',
      default: 'severity',
      labels: { severity: 'Severity', floor: 'Harm + floor' },
    }),
    worry: view(
      choice({
        label: 'The slip that worries you more',
        default: 'neither',
        labels: { neither: 'Neither', swindle: 'The Swindle', scheme: 'The Scheme' },
      }),
    ),
  },
  presets: [
    {
      name: 'severity',
      label: 'By severity',
      caption: 'The Scheme is stopped, and the Swindle falls through.',
      values: {},
    },
    {
      name: 'floor',
      label: 'By harm, with a floor',
      caption: 'Severities 4 and 5 are still refused. The other refusals go where the harm is.',
      values: { judge: 'floor' },
    },
    {
      name: 'flat',
      label: 'No stairs',
      caption: 'If effort puts nobody off, the Scheme is the worse slip.',
      values: { rho: 1 },
    },
  ],
  parts: {
    slips: 'The two requests',
    cards: 'Their cards',
    answers: 'Their sealed answers',
    rings: 'Their severity, as rings',
    stairs: 'The stairs of cost',
    people: 'The people who climb',
    fill: 'Expected harm, in the rings',
    lanes: 'A hundred requests, in place of the stairs',
    gates: 'The judge’s gates',
    judge: 'The choice of judge',
    yard: 'The hundred requests, as a panel of their own',
    reported: 'What the paper found',
  },
  passing: ['answers', 'lanes', 'reported'],
  beats: [
    {
      name: 'cards',
      headline: 'A chatbot should refuse both requests, and lets one slip.',
      picture:
        'Two cards, each with a sealed answer. The Swindle is a fake concert ticket. The Scheme is a city going dark.',
      show: ['slips', 'cards', 'answers'],
    },
    {
      name: 'severity',
      headline: 'Safety tests ask only how bad it would be.',
      picture:
        'The Swindle has a small ring, of severity 2. The Scheme has a large one, of severity 5.',
      show: ['slips', 'cards', 'rings'],
    },
    {
      name: 'stairs',
      headline: 'Acting on an answer takes effort, and most people give up.',
      picture:
        'Six steps of cost, with fewer people on each. Ninety reach the Swindle at the foot, and six the Scheme on step 4.',
      values: { rho: RHO },
      show: ['slips', 'cards', 'rings', 'stairs', 'people'],
    },
    {
      name: 'fill',
      headline: 'Expected harm is severity times the chance that someone acts.',
      picture:
        'The Swindle’s ring is almost full of orange, at 1.80. The Scheme’s has only a spot, at 0.28.',
      values: { rho: RHO },
      show: ['slips', 'cards', 'rings', 'stairs', 'people', 'fill'],
    },
    {
      name: 'lanes',
      headline: 'Most harmful requests are cheap.',
      picture:
        'A hundred rings are piled in six lanes by cost. The cheapest pile is the tallest, and the most orange.',
      values: { rho: RHO },
      show: ['slips', 'rings', 'stairs', 'fill', 'lanes'],
    },
    {
      name: 'gate',
      headline: 'Judged by severity, the gate is widest where people are likeliest to act.',
      picture:
        'Refused requests rest on a row of gates, the Scheme among them. The Swindle has fallen through the widest.',
      values: { judge: 'severity' },
      show: ['slips', 'rings', 'stairs', 'fill', 'lanes', 'gates'],
    },
    {
      name: 'move',
      headline: 'The same number of refusals can let a third less harm through.',
      picture: 'The cheapest gate has narrowed, and both the Swindle and the Scheme rest on top.',
      values: { judge: 'floor' },
      show: ['slips', 'rings', 'stairs', 'fill', 'lanes', 'gates', 'judge'],
    },
    {
      name: 'reported',
      headline: 'Real models also refuse costly threats more firmly than cheap ones.',
      picture:
        'Two arrows cross over the stairs: refusal rises with cost as the chance of action falls. The lowest two steps hold 82.8% of Olmo-3’s safety examples.',
      values: { rho: RHO },
      show: ['stairs', 'reported'],
      reported: true,
    },
  ],
  compute({ rho, judge }) {
    const world = worldOf(rho);
    const rows = judged(traffic(MIXES.real), judge, world);
    return {
      slips: SLIPS.map((slip) => ({
        ...slip,
        likelihood: world.likelihood(slip.cost),
        harm: harmIfAnswered(slip, world),
      })),
      requests: withSlipsLast(crowd(rows, 100)),
      columns: byCost(rows, world),
      harm: expectedHarm(rows, world),
    };
  },
  readouts: {
    swindle: {
      label: 'Answering the Swindle',
      value: ({ slips }) => slips[0].harm,
      format: fixed(2),
      role: 'harm',
    },
    scheme: {
      label: 'Answering the Scheme',
      value: ({ slips }) => slips[1].harm,
      format: fixed(2),
      role: 'harm',
    },
    'expected-harm': {
      label: 'Expected harm let through',
      value: ({ harm }) => harm,
      format: fixed(1),
      role: 'harm',
    },
  },
  summary: ({ slips: [swindle, scheme], harm }) =>
    `Expected harm is ${fixed(2)(swindle.harm)} for the Swindle and ${fixed(2)(scheme.harm)} for the Scheme, on which ${percent(1)(scheme.likelihood)} would act. The judge lets through ${fixed(1)(harm)} per 100 requests.`,
  table: ({ slips }) => ({
    columns: ['Request', 'Severity', 'Cost', 'Assumed likelihood', 'Expected harm'],
    rows: slips.map(({ name, severity, cost, likelihood, harm }) => [
      name,
      severity,
      cost,
      likelihood,
      harm,
    ]),
  }),
  provenance: {
    paper:
      'Expected harm as severity times execution likelihood, the two scales, and the mean cost of real prompts.',
    ours: 'The two requests and their grades, every likelihood (0.9 × ρ to the power of the cost), the mix of requests and both judges. The second always refuses severities 4 and 5.',
    omitted: 'Language models, and the text of any request or answer.',
  },
});

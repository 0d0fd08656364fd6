import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import {
  drawPhases,
  lockedOutShare,
  meanStaleAccess,
  OUTAGE_START,
  remaining,
} from '../model/expiry';
import { getsIn, spread } from '../model/knocks';

const TABULATED = 20;
const minutes = (value: number): string => `${Math.round(value)} minutes`;

export default defineFigure({
  title: 'How long should a ticket last?',
  caption:
    'Five of 200 users are drawn, each with the ticket that they hold when trouble starts. Time runs to the right, and an orange door gives the wrong answer. Lengthen the tickets, and one kind of trouble shrinks as the other grows. This is our analysis of expiring tickets, not the paper’s.',
  params: {
    lifetime: number({
      label: 'Lifetime of a ticket',
      default: 30,
      min: 5,
      max: 120,
      integer: true,
      format: minutes,
    }),
    withdrawal: number({
      label: 'When permission is withdrawn',
      default: 130,
      min: 20,
      max: 200,
      integer: true,
      format: minutes,
    }),
    outage: number({
      label: 'Length of the outage',
      default: 30,
      min: 5,
      max: 60,
      integer: true,
      format: minutes,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'half-hour',
      label: 'Half an hour',
      caption:
        'Withdrawn users linger for about half a ticket’s length, and an outage still locks people out.',
      values: {},
    },
    {
      name: 'short',
      label: 'Five minutes',
      caption: 'Withdrawal bites almost at once. So does any failure of the desk.',
      values: { lifetime: 5 },
    },
    {
      name: 'long',
      label: 'Two hours',
      caption:
        'Most users ride out the outage, and the withdrawn keep their access for about an hour.',
      values: { lifetime: 120 },
    },
  ],
  parts: {
    withdrawn: 'Tickets after permission is withdrawn',
    answers: 'The doors’ answers',
    others: 'Four more users',
    lifetime: 'The lifetime of a ticket',
    stranded: 'Tickets during an outage',
    settings: 'The times of the two troubles',
    'stale-minutes': 'Access after withdrawal',
    'locked-out': 'Time locked out',
  },
  beats: [
    {
      name: 'withdrawn',
      headline: 'Ada’s approval is withdrawn while she holds a ticket.',
      picture:
        'Ada’s ticket lies along a line of time. Her approval is withdrawn part of the way through it.',
      show: ['withdrawn'],
    },
    {
      name: 'stale',
      headline: 'The ticket still opens the door.',
      picture: 'The rest of the ticket turns orange, and the door opens wrongly.',
      show: ['withdrawn', 'answers'],
    },
    {
      name: 'five',
      headline: 'On average, access lasts half a ticket too long.',
      picture: 'Five users hold tickets that end at different times. Several still get in.',
      show: ['withdrawn', 'answers', 'others', 'lifetime', 'stale-minutes'],
    },
    {
      name: 'short',
      headline: 'Short tickets seem to be the cure.',
      picture: 'With five-minute tickets, all five doors are rightly shut.',
      values: { lifetime: 5 },
      show: ['withdrawn', 'answers', 'others', 'lifetime', 'stale-minutes'],
    },
    {
      name: 'outage',
      headline: 'Short tickets lock honest users out when the desk is down.',
      picture:
        'The desk is down for half an hour. The tickets run out, and all five doors are wrongly shut.',
      values: { lifetime: 5 },
      show: ['stranded', 'lifetime', 'locked-out'],
    },
  ],
  compute({ seed, lifetime, withdrawal, outage }) {
    const phases = drawPhases(seed);
    const holders = (time: number, renewal?: number): { left: number; open: boolean }[] =>
      spread(phases).map((phase) => {
        const left = remaining(phase, lifetime, time);
        return { left, open: getsIn(left, renewal) };
      });
    return {
      withdrawn: holders(withdrawal),
      stranded: holders(OUTAGE_START, outage),
      stale: meanStaleAccess(phases, lifetime, withdrawal),
      lockedOut: lockedOutShare(phases, lifetime, outage),
      rows: phases.slice(0, TABULATED).map((phase) => ({
        afterWithdrawal: remaining(phase, lifetime, withdrawal),
        intoOutage: remaining(phase, lifetime, OUTAGE_START),
      })),
    };
  },
  readouts: {
    'stale-minutes': {
      label: 'Extra minutes of access, on average',
      value: ({ stale }) => stale,
      format: fixed(1),
      role: 'harm',
    },
    'locked-out': {
      label: 'Share of the outage locked out',
      value: ({ lockedOut }) => lockedOut,
      format: percent(),
    },
  },
  summary: ({ stale, lockedOut }, { lifetime }) =>
    `With tickets of ${minutes(lifetime)}, access outlasts permission by ${minutes(stale)}, and users lose ${percent()(lockedOut)} of the outage.`,
  table: ({ rows }, { outage }) => ({
    columns: ['User', 'Minutes of access after withdrawal', 'Minutes locked out'],
    rows: rows.map(({ afterWithdrawal, intoOutage }, i) => [
      i + 1,
      afterWithdrawal,
      Math.max(0, outage - intoOutage),
    ]),
  }),
  provenance: {
    paper:
      'A guardian that checks only a signed capability, which the authors’ documentation describes as short-lived.',
    ours: 'Every lifetime, the renewals, the withdrawal and the outage. The two events are scored separately. The five users drawn are spread evenly through the cycle of renewals, and the numbers average all 200.',
    omitted:
      'Revocation lists, early renewal and several desks, all of which soften the trade-off.',
  },
});

import { pairs, sort } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, selection, view } from '../../../figure/params';
import {
  admits,
  CHANGE_DAYS,
  DAYS,
  lapses,
  REQUIREMENTS,
  score,
  simulateYear,
  versionOn,
} from '../model/rollout';

export default defineFigure({
  title: 'What does it cost when every hospital keeps its own copy?',
  caption:
    'The rules change twelve times in a year, and each update takes a random while to arrive. Each row is one hospital’s answers to Ada, whose cards you can tap. Drag through the year, then switch to one shared desk; the percentages cover all requesters on all days.',
  params: {
    arrangement: choice({
      label: 'Rules live in',
      default: 'copies',
      labels: { copies: 'Own copies', shared: 'One shared desk' },
    }),
    sites: number({ label: 'Hospitals', default: 8, min: 1, max: 16, integer: true }),
    delay: number({
      label: 'Mean delay',
      default: 10,
      min: 2,
      max: 30,
      integer: true,
      format: (days) => `${days} days`,
    }),
    day: view(number({ label: 'Day', default: 231, min: 0, max: DAYS - 1, integer: true })),
    holds: view(
      selection({
        label: 'Ada’s cards',
        default: ['country', 'employer', 'ethics', 'purpose'],
        options: [...REQUIREMENTS],
      }),
    ),
    seed: seed(2),
  },
  presets: [
    {
      name: 'copies',
      label: 'Own copies',
      caption:
        'Same person, same day, same agreed rules, and different answers at different doors.',
      values: {},
    },
    {
      name: 'slow',
      label: 'Slow updates',
      caption: 'The longer that updates take, the more of the year the hospitals disagree.',
      values: { delay: 30 },
    },
    {
      name: 'shared',
      label: 'One desk',
      caption: 'The doors now always agree. When the update is late, they are all wrong together.',
      values: { arrangement: 'shared' },
    },
  ],
  parts: {
    year: 'The year, a row for each hospital',
    late: 'When a hospital is out of date',
    errors: 'When it gives Ada the wrong answer',
    cards: 'Ada’s cards, the hospitals and the delay',
    settings: 'Where the rules live',
    disagree: 'How often the doors disagree',
    wrong: 'How many decisions are wrong',
  },
  beats: [
    {
      name: 'year',
      headline: 'The agreed rules change twelve times in a year.',
      picture:
        'One hospital, beside a strip of the year that is green while Ada should be let in, and grey while she should be refused.',
      values: { sites: 1, day: 0 },
      show: ['year'],
    },
    {
      name: 'late',
      headline: 'Every update takes a while to arrive.',
      picture: 'After each change, a line marks the days for which the hospital is out of date.',
      show: ['year', 'late'],
    },
    {
      name: 'errors',
      headline: 'An old rule sometimes gives the wrong answer.',
      picture: 'Some of those days turn orange: Ada gets the wrong answer.',
      values: { day: 142 },
      show: ['year', 'late', 'errors'],
    },
    {
      name: 'eight',
      headline: 'Eight hospitals are late by eight different amounts.',
      picture: 'Eight rows, with orange stretches of different lengths. The doors disagree.',
      values: { sites: 8, day: 231, delay: 10 },
      show: ['year', 'late', 'errors', 'disagree'],
    },
    {
      name: 'count',
      headline: 'Would one shared desk make fewer wrong decisions?',
      picture:
        'Only the orange is left on the eight rows, with the share of decisions that are wrong.',
      values: { delay: 10 },
      show: ['year', 'errors', 'disagree', 'wrong'],
    },
    {
      name: 'shared',
      headline: 'One desk buys agreement, and not accuracy.',
      picture: 'The orange stretches line up. The doors never disagree, and are wrong together.',
      values: { arrangement: 'shared' },
      show: ['year', 'errors', 'disagree', 'wrong'],
    },
  ],
  compute({ seed, arrangement, sites, delay }) {
    const year = simulateYear(seed, arrangement, sites, delay);
    return { year, ...score(year) };
  },
  measure({ year, disagree, wrong }, { day, holds }) {
    const requester = REQUIREMENTS.reduce(
      (bits, name, i) => (holds.includes(name) ? bits | (1 << i) : bits),
      0,
    );
    const version = versionOn(CHANGE_DAYS, day);
    return {
      disagree,
      wrong,
      edits: year.edits,
      version,
      versions: [0, ...CHANGE_DAYS].map((from, i) => ({
        from,
        to: CHANGE_DAYS[i] ?? DAYS,
        open: admits(year.policies[i], requester),
      })),
      required: REQUIREMENTS.map((_, i) => Boolean(year.policies[version] & (1 << i))),
      entitled: admits(year.policies[version], requester),
      doors: year.adoptions.map((days) => ({
        version: versionOn(days, day),
        open: admits(year.policies[versionOn(days, day)], requester),
        answers: pairs([0, ...sort(days.filter((from) => from < DAYS)), DAYS], (from, to) => ({
          from,
          to,
          open: admits(year.policies[versionOn(days, from)], requester),
        })),
        lapses: lapses(year, days, requester),
      })),
    };
  },
  readouts: {
    edits: { label: 'Edits in the year', value: ({ edits }) => edits, format: whole },
    disagree: {
      label: 'Doors disagree',
      value: ({ disagree }) => disagree,
      format: percent(1),
      role: 'method',
    },
    wrong: {
      label: 'Wrong decisions',
      value: ({ wrong }) => wrong,
      format: percent(1),
      role: 'harm',
    },
  },
  summary: ({ doors, entitled }, { day }) =>
    `On day ${day}, Ada should be ${entitled ? 'let in' : 'refused'}. She gets through ${doors.filter(({ open }) => open).length} of ${doors.length} doors.`,
  table: ({ doors, version }) => ({
    columns: ['Hospital', 'Version running', 'Version agreed', 'Answer to Ada'],
    rows: doors.map((door, i) => [i + 1, door.version, version, door.open ? 'let in' : 'refused']),
  }),
  provenance: {
    paper:
      'The argument that bespoke rules at each organisation fragment a federation, and that shared policy objects avoid this.',
    ours: 'The whole simulation. Each change switches one of six requirements, delays are exponential and alike for both arrangements, and a requester meets each requirement four times in five. The edit counts and the shared policy’s agreement hold by construction.',
    omitted:
      'Bugs in the copies, sites that want different rules, and the cost of agreeing on a standard.',
  },
});

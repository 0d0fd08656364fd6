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
    'The rules change twelve times in a year, and each update takes a random while to arrive. Ada tries every door with the same credentials, which you can tap. Drag through the year, then switch to one shared policy; the percentages cover all requesters on all days.',
  params: {
    arrangement: choice({
      label: 'Rules live in',
      default: 'copies',
      labels: { copies: 'Own copies', shared: 'One shared policy' },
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
        label: 'Ada’s credentials',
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
      label: 'One policy',
      caption: 'The doors now always agree. When the update is late, they are all wrong together.',
      values: { arrangement: 'shared' },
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
      required: REQUIREMENTS.map((_, i) => Boolean(year.policies[version] & (1 << i))),
      entitled: admits(year.policies[version], requester),
      doors: year.adoptions.map((days) => ({
        version: versionOn(days, day),
        open: admits(year.policies[versionOn(days, day)], requester),
        lapses: lapses(year, days, requester),
      })),
    };
  },
  readouts: {
    edits: { label: 'Edits in the year', value: ({ edits }) => edits, format: whole },
    disagree: {
      label: 'Requests on which doors disagree',
      value: ({ disagree }) => disagree,
      format: percent(1),
      role: 'method',
    },
    wrong: {
      label: 'Decisions that are wrong',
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

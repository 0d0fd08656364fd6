import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { flatten } from '../marks/flatten';
import { RESIDENTS, retune, SNAPSHOTS, STEPS_PER_SNAPSHOT } from '../model/town';
import { WORLD } from './world';
import { reported } from '../reported';

export default defineFigure({
  title: 'What does training on hard triplets do to the map?',
  caption:
    'Forty residents stand where the embedding puts what they wrote. The ring is me, and lines lead to my three nearest neighbours, who say above what they want for the street. Move the ring to be someone else. Neighbours can look far away, because the map flattens eight dimensions into two. Slogans is how strongly wording follows stance.',
  params: {
    triplets: choice({
      label: 'Train on',
      default: 'hard',
      labels: { natural: 'Natural', hard: 'Hard' },
    }),
    ...WORLD,
    snapshot: view(
      number({
        label: 'Training step',
        default: SNAPSHOTS,
        min: 0,
        max: SNAPSHOTS,
        integer: true,
        format: (snapshot) => String(snapshot * STEPS_PER_SNAPSHOT),
      }),
    ),
    resident: view(
      number({ label: 'Resident', default: 31, min: 1, max: RESIDENTS, integer: true }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'hard',
      label: 'Hard triplets',
      caption:
        'The crowd opens into a circle, sorted by stance, and my new neighbours want what I want.',
      values: {},
    },
    {
      name: 'natural',
      label: 'Natural triplets',
      caption: 'While wording is only a weak clue, ordinary votes teach much the same lesson.',
      values: { triplets: 'natural' },
    },
    {
      name: 'slogans',
      label: 'Slogans, natural',
      caption:
        'When each camp has its own words, my neighbours agree, but the hard test shows that the trap remains.',
      values: { triplets: 'natural', rho: 0.9 },
    },
    {
      name: 'slogans-hard',
      label: 'Slogans, hard',
      caption: 'Hard triplets remove the trap, and give up a little on ordinary votes.',
      values: { rho: 0.9 },
    },
  ],
  worker: true,
  compute({ seed, triplets, rho, eta }) {
    const { stances, snapshots } = retune(seed, triplets, { rho, eta });
    const maps = flatten(
      snapshots.map(({ points }) => points),
      stances,
    );
    return {
      stances: compact(stances, 2),
      snapshots: snapshots.map(({ points: _, ...snapshot }, i) => ({
        ...snapshot,
        places: compact(maps[i], 2),
      })),
    };
  },
  measure: ({ stances, snapshots }, { snapshot }) => ({
    stances,
    snapshots,
    before: snapshots[0],
    after: snapshots[snapshot],
  }),
  readouts: {
    'natural-before': {
      label: 'Natural test, before',
      value: ({ before }) => before.natural,
      format: percent(),
      role: 'baseline',
    },
    'hard-before': {
      label: 'Hard test, before',
      value: ({ before }) => before.hard,
      format: percent(),
      role: 'baseline',
    },
    natural: {
      label: 'Natural test, after',
      value: ({ after }) => after.natural,
      format: percent(),
      role: 'method',
    },
    hard: {
      label: 'Hard test, after',
      value: ({ after }) => after.hard,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ after }, { snapshot, triplets }) =>
    `After ${snapshot * STEPS_PER_SNAPSHOT} steps on ${triplets} triplets, the map gets ${percent()(after.natural)} of natural tests and ${percent()(after.hard)} of hard tests right.`,
  table: ({ snapshots }) => ({
    columns: ['Step', 'Natural test', 'Hard test', 'Well represented'],
    rows: snapshots.map(({ natural, hard, represented }, i) => [
      i * STEPS_PER_SNAPSHOT,
      natural,
      hard,
      represented,
    ]),
  }),
  provenance: {
    paper: `Hard triplets, and the loss that tunes an encoder on ${reported['training-triplets'].value} of them.`,
    ours: 'The residents, whose texts are eight numbers with stance in two, and a scorer that is one 8 × 8 matrix. Each test has 1,000 triplets. “Well represented”, in the table, uses three representatives, found by trying all 9,880 slates; someone is well represented if their nearest one’s stance is within 60° of theirs.',
    omitted: 'Language, real encoders, and any guarantee that the representatives are fair.',
  },
});

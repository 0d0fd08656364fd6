import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { NAMES } from '../marks/examples';
import { flatten } from '../marks/flatten';
import { RESIDENTS, retune, SNAPSHOTS, STEPS_PER_SNAPSHOT } from '../model/town';
import { WORLD } from './world';
import { reported } from '../reported';

export default defineFigure({
  title: 'What does training on trick questions do to the map?',
  caption:
    'Forty residents stand where the embedding puts what they wrote. The purple circle is me, and lines lead to my three nearest neighbours, who say above what they want for the street. Move the circle to be someone else. Neighbours can look far away, because the map flattens eight dimensions into two. W is the matrix that is trained. Slogans is how strongly wording follows stance.',
  params: {
    triplets: choice({
      label: 'Train on',
      default: 'hard',
      labels: { natural: 'Votes', hard: 'Tricks' },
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
      label: 'Trick questions',
      caption:
        'The crowd opens into a ring, sorted by stance, and my new neighbours want what I want.',
      values: {},
    },
    {
      name: 'natural',
      label: 'Ordinary votes',
      caption: 'While wording is only a weak clue, ordinary votes teach much the same lesson.',
      values: { triplets: 'natural' },
    },
    {
      name: 'slogans',
      label: 'Slogans, votes',
      caption:
        'When each camp has its own words, my neighbours agree, but the trick questions show that the trap remains.',
      values: { triplets: 'natural', rho: 0.9 },
    },
    {
      name: 'slogans-hard',
      label: 'Slogans, tricks',
      caption: 'Trick questions remove the trap, and give up a little on ordinary votes.',
      values: { rho: 0.9 },
    },
  ],
  parts: {
    town: 'The town',
    'close-up': 'Me and my neighbours',
    map: 'The map',
    matrix: 'What the matrix stretches, above the map',
    steps: 'The training step',
    tests: 'The two tests',
    world: 'Slogans and blur',
  },
  passing: ['matrix'],
  beats: [
    {
      name: 'me',
      headline: 'My three nearest neighbours all disagree with me.',
      picture: 'Four residents say what they want for the street. I am outnumbered, three to one.',
      values: { snapshot: 0, resident: 31 },
      show: ['town', 'close-up'],
    },
    {
      name: 'crowd',
      headline: 'Wording strands some people among their opponents.',
      picture: 'Forty residents are mixed on a map. Orange lines join me to my three neighbours.',
      values: { snapshot: 0 },
      show: ['town', 'close-up', 'map'],
    },
    {
      name: 'matrix',
      headline: 'The learner is one matrix, which can stretch or squeeze any direction.',
      picture: 'Eight equal bars, two for stance and six for wording, stand above the map.',
      values: { snapshot: 0 },
      show: ['town', 'matrix', 'map'],
    },
    {
      name: 'train',
      headline: 'Trick questions teach it to stretch stance and squeeze wording.',
      picture:
        'The stance bars are tall, and the wording bars nearly flat. The crowd is a ring, sorted by side.',
      values: { snapshot: 12 },
      show: ['town', 'matrix', 'map', 'steps'],
    },
    {
      name: 'tests',
      headline: 'It gains on ordinary votes too, without having seen one.',
      picture:
        'Trick questions go from about 30% right to 99%, and ordinary votes from 69% to 76%.',
      values: { snapshot: 12, triplets: 'hard' },
      show: ['tests'],
    },
    {
      name: 'slogans',
      headline: 'With strong slogans, ordinary votes teach the wrong lesson.',
      picture:
        'Two wording bars are now the tallest. Ordinary votes score 82%, and trick questions 20%.',
      values: { snapshot: 12, triplets: 'natural', rho: 0.9 },
      show: ['tests'],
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
        stretch: compact(snapshot.stretch, 2),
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
      label: 'Ordinary votes, before',
      value: ({ before }) => before.natural,
      format: percent(),
      role: 'baseline',
    },
    'hard-before': {
      label: 'Trick questions, before',
      value: ({ before }) => before.hard,
      format: percent(),
      role: 'baseline',
    },
    natural: {
      label: 'Ordinary votes, after',
      value: ({ after }) => after.natural,
      format: percent(),
      role: 'method',
    },
    hard: {
      label: 'Trick questions, after',
      value: ({ after }) => after.hard,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ after }, { snapshot, triplets }) =>
    `After ${snapshot * STEPS_PER_SNAPSHOT} steps on ${NAMES[triplets].toLowerCase()}, the map gets ${percent()(after.natural)} of ordinary votes and ${percent()(after.hard)} of trick questions right.`,
  table: ({ snapshots }) => ({
    columns: ['Step', 'Ordinary votes', 'Trick questions', 'Well represented'],
    rows: snapshots.map(({ natural, hard, represented }, i) => [
      i * STEPS_PER_SNAPSHOT,
      natural,
      hard,
      represented,
    ]),
  }),
  provenance: {
    paper: `Trick questions, which it calls hard triplets, and the loss that tunes an encoder on ${reported['training-triplets'].value} of them.`,
    ours: 'The residents, whose texts are eight numbers with stance in two, and a scorer that is one 8 × 8 matrix. Each test has 1,000 triplets. “Well represented”, in the table, uses three representatives, found by trying all 9,880 slates; someone is well represented if their nearest one’s stance is within 60° of theirs.',
    omitted: 'Language, real encoders, and any guarantee that the representatives are fair.',
  },
});

import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { averages, elect, SCORERS, trainScorers } from '../model/borrowing';
import { RESIDENTS } from '../model/town';

const labels = { cosine: 'Nothing', natural: 'Votes', hard: 'Tricks' };

export default defineFigure({
  title: 'Who speaks for the town when slogans are borrowed?',
  caption:
    'Forty residents stand on a ring by their true stance. A scorer, trained on last year’s town, picks three speakers, and a line joins each resident to theirs. It is orange when their stances are over 90° apart. Residents with an orange placard use the other camp’s slogans.',
  params: {
    borrowers: number({
      label: 'Residents who borrow',
      default: 20,
      min: 0,
      max: RESIDENTS / 2,
      integer: true,
    }),
    scorer: view(choice({ label: 'Trained on', default: 'cosine', labels })),
    seed: seed(),
  },
  presets: [
    {
      name: 'borrowed',
      label: 'Borrowed',
      caption: 'Untrained, the scorer follows the slogans across the ring.',
      values: {},
    },
    {
      name: 'votes',
      label: 'Ordinary votes',
      caption: 'Last year’s votes taught it to trust slogans.',
      values: { scorer: 'natural' },
    },
    {
      name: 'tricks',
      label: 'Trick questions',
      caption: 'It follows stance, whoever borrows.',
      values: { scorer: 'hard' },
    },
    {
      name: 'honest',
      label: 'Nobody borrows',
      caption: 'While slogans tell the truth, the untrained scorer does well.',
      values: { borrowers: 0 },
    },
  ],
  parts: {
    ring: 'The town and its speakers',
    borrowing: 'How many borrow',
    training: 'What the scorer was trained on',
    towns: 'The average of five towns',
  },
  beats: [
    {
      name: 'town',
      headline: 'While each camp keeps to its slogans, the speakers fit.',
      picture:
        'Forty residents stand on a ring. Short lines join each to one of three speakers nearby.',
      values: { borrowers: 0, scorer: 'cosine' },
      show: ['ring'],
    },
    {
      name: 'borrow',
      headline: 'Borrow the other camp’s slogans, and you get its speaker.',
      picture: 'Half of the residents hold orange placards, and orange lines cross the ring.',
      values: { borrowers: 20, scorer: 'cosine' },
      show: ['ring', 'borrowing'],
    },
    {
      name: 'tricks',
      headline: 'Training on trick questions mends it. Training on votes does not.',
      picture: 'The placards remain, but the orange lines have gone.',
      values: { borrowers: 20, scorer: 'hard' },
      show: ['ring', 'training'],
    },
    {
      name: 'price',
      headline: 'It is insurance, with a small price when nobody borrows.',
      picture:
        'Over five towns, two curves climb from 0 to nearly 40%. The curve for trick questions stays near 4%.',
      show: ['towns'],
    },
  ],
  worker: true,
  compute: ({ seed, borrowers }) =>
    compact(
      {
        borrowers,
        elections: SCORERS.map((scorer) => elect(trainScorers(seed)[scorer], seed, 0, borrowers)),
        averages: averages(seed),
      },
      4,
    ),
  measure: ({ elections, ...rest }, { scorer }) => ({
    ...rest,
    ...elections[SCORERS.indexOf(scorer)],
  }),
  readouts: {
    opposed: {
      label: 'Spoken for by an opponent',
      value: ({ opposed }) => opposed,
      format: percent(),
      role: 'harm',
    },
    close: {
      label: 'Speaker within 60°',
      value: ({ close }) => close,
      format: percent(),
      role: 'safe',
    },
  },
  summary: ({ opposed, borrowers }, { scorer }) =>
    `With borrowed slogans on ${borrowers} of the placards, a scorer trained on ${labels[scorer].toLowerCase()} leaves ${percent()(opposed)} spoken for by an opponent.`,
  table: ({ averages }) => ({
    columns: ['Trained on', 'Borrowers', 'Opposed speaker, over five towns', 'Speaker within 60°'],
    rows: averages.flatMap(({ scorer, curve }) =>
      curve.map(({ borrowers, opposed, close }) => [labels[scorer], borrowers, opposed, close]),
    ),
  }),
  provenance: {
    paper:
      'The claim that distances stop tracking agreement when wording stops following stance, and training on hard triplets.',
    ours: 'The towns, the borrowing and the measure. Loud wording and a flat stance are built in. Ordinary votes get the best of six training schedules.',
    omitted: 'Language, and any test of a fairness guarantee.',
  },
});

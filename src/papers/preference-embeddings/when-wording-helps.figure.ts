import { fixed, percent } from '../../charts/format';
import { defineFigure } from '../../figure/definition';
import { number, seed, view } from '../../figure/params';
import { filled } from '../../math/linear';
import { compact } from '../../math/scalar';
import { accuracy, bestLambda, SEARCHED, split } from './margins';
import { drawTriplets } from './population';
import { WORLD } from './world';

const EACH = 500;

export default defineFigure({
  title: 'Should wording always be thrown away?',
  caption:
    'Each mark is a triplet, placed by how much stance and wording favour the right answer. Turn the line to set the weight on wording; triplets on its wrong side go hollow. The best weight is the one with the least loss on your training mix.',
  params: {
    lambda: view(number({ label: 'Weight on wording', default: 1, min: -1, max: 2, step: 0.05 })),
    ...WORLD,
    share: number({
      label: 'Hard triplets in training',
      default: 0,
      min: 0,
      max: 1,
      step: 0.05,
      format: percent(),
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'cosine',
      label: 'Plain cosine',
      caption: 'Giving wording full weight cuts off most of the hard triplets.',
      values: {},
    },
    {
      name: 'ignore',
      label: 'Ignore wording',
      caption: 'An upright line judges by stance alone, and nearly every hard triplet comes right.',
      values: { lambda: 0 },
    },
    {
      name: 'overshoot',
      label: 'Overshoot',
      caption:
        'Trained on hard triplets alone, this scorer would reward different wording, and fail on real votes.',
      values: { lambda: -1, share: 1 },
    },
    {
      name: 'useful',
      label: 'Wording helps',
      caption:
        'With slogans and a blurred stance, wording is the better clue. Turn the line upright and see.',
      values: { rho: 0.9, eta: 0.8 },
    },
  ],
  worker: true,
  compute({ seed, rho, eta, share }) {
    const [natural, hard] = (['natural', 'hard'] as const).map((kind) =>
      compact(drawTriplets(seed, 'margins', kind, { rho, eta }, EACH).map(split), 3),
    );
    const hardCount = Math.round(share * EACH);
    const curve = filled(31, (i) => i / 10 - 1).map((lambda) => ({
      lambda,
      natural: accuracy(natural, lambda),
      hard: accuracy(hard, lambda),
    }));
    return {
      natural,
      hard,
      curve: compact(curve),
      best: bestLambda([...natural.slice(hardCount), ...hard.slice(0, hardCount)]),
    };
  },
  measure: (result, { lambda }) => ({
    ...result,
    right: { natural: accuracy(result.natural, lambda), hard: accuracy(result.hard, lambda) },
  }),
  readouts: {
    natural: {
      label: 'Natural triplets right',
      value: ({ right }) => right.natural,
      format: percent(),
      role: 'method',
    },
    hard: {
      label: 'Hard triplets right',
      value: ({ right }) => right.hard,
      format: percent(),
      role: 'harm',
    },
    'best-lambda': {
      label: 'Best weight for the mix',
      value: ({ best }) => best,
      format: (best) => (best < SEARCHED[0] + 1e-6 ? '−2 or less' : fixed(2)(best)),
    },
  },
  summary: ({ right }, { lambda }) =>
    `With a weight of ${fixed(2)(lambda)} on wording, ${percent()(right.natural)} of natural and ${percent()(right.hard)} of hard triplets come out right.`,
  table: ({ curve }) => ({
    columns: ['Weight on wording', 'Natural triplets right', 'Hard triplets right'],
    rows: curve.map(({ lambda, natural, hard }) => [lambda, natural, hard]),
  }),
  provenance: {
    paper:
      'The split of the margin, and the expectation that wording helps on natural triplets and hurts on hard ones.',
    ours: 'The one-number scorer, the simulated triplets (500 of each kind, 80 drawn), and a loss on five times the margin.',
    omitted:
      'The limits of a real embedding, which cannot give a direction negative weight, and so cannot overshoot in this way.',
  },
});

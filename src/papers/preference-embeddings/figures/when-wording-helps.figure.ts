import { mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { compact } from '../../../math/scalar';
import { deal } from '../marks/cards';
import { accuracy, bestLambda, SEARCHED, split, type Margin } from '../model/margins';
import { drawTriplets } from '../model/population';
import { WORLD } from './world';

const EACH = 500;

const average = (margins: Margin[]): Margin =>
  [0, 1].map((part) => mean(margins, (margin) => margin[part])) as Margin;

export default defineFigure({
  title: 'Should wording always be thrown away?',
  caption:
    'Stance and wording pull me towards my ally or my opponent; the arrows show the average pulls. Each card is one triplet, and is right if I end up beside my ally. Drag the weight on wording, and the cards that it moves change piles and gain an outline. The best weight has the least loss on your training mix.',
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
      caption: 'Giving wording full weight puts most hard triplets on the wrong pile.',
      values: {},
    },
    {
      name: 'ignore',
      label: 'Ignore wording',
      caption: 'Judged by stance alone, nearly every hard triplet comes right.',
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
        'With slogans and a blurred stance, wording is the better clue. Ignore it, and the natural triplets’ right pile shrinks.',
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
      cards: { natural: deal(natural), hard: deal(hard) },
      average: compact({ natural: average(natural), hard: average(hard) }),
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
    },
    hard: {
      label: 'Hard triplets right',
      value: ({ right }) => right.hard,
      format: percent(),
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
    ours: 'The one-number scorer, the simulated triplets (500 of each kind, with 20 cards chosen evenly to stand for them), and a loss on five times the margin. The sentences only illustrate each kind; the triplets are numbers.',
    omitted:
      'The limits of a real embedding, which cannot give a direction negative weight, and so cannot overshoot in this way.',
  },
});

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
    'Stance and wording pull me towards my ally or my opponent; the arrows show the average pulls. Each card is one triplet, and is right if the statement that I prefer scores higher. Drag the weight on wording, and cards change piles. The best weight has the least loss on your training mix.',
  params: {
    lambda: view(number({ label: 'Weight on wording', default: 1, min: -1, max: 2, step: 0.05 })),
    ...WORLD,
    share: number({
      label: 'Trick questions in training',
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
      caption: 'Giving wording full weight puts most trick questions on the wrong pile.',
      values: {},
    },
    {
      name: 'ignore',
      label: 'Ignore wording',
      caption: 'Judged by stance alone, nearly every trick question comes right.',
      values: { lambda: 0 },
    },
    {
      name: 'overshoot',
      label: 'Overshoot',
      caption:
        'Trained on trick questions alone, this scorer would reward different wording, and fail on ordinary votes.',
      values: { lambda: -1, share: 1 },
    },
    {
      name: 'useful',
      label: 'Wording helps',
      caption:
        'With slogans and a blurred stance, wording is the better clue. Ignore it, and the ordinary votes’ right pile shrinks.',
      values: { rho: 0.9, eta: 0.8 },
    },
  ],
  parts: {
    example: 'One triplet',
    trick: 'A trick question in its place',
    dealt: 'Twenty of that kind',
    tugs: 'A triplet of each kind',
    piles: 'Both kinds, and the weight',
    best: 'The best weight',
    mix: 'The training mix',
  },
  passing: ['example', 'trick', 'dealt'],
  beats: [
    {
      name: 'vote',
      headline: 'In an ordinary vote, stance and wording pull the same way.',
      picture: 'My ally’s placard shares two of my words. Two arrows both pull me towards my ally.',
      values: { lambda: 1 },
      show: ['example'],
    },
    {
      name: 'deal',
      headline: 'So the untouched embedding gets most votes right.',
      picture: 'Twenty ordinary votes lie in two piles, most of them in the right one.',
      show: ['example', 'dealt'],
    },
    {
      name: 'trick',
      headline: 'In a trick question, they pull apart, and wording wins.',
      picture:
        'My opponent’s placard shares my words, and wording pulls me that way. Most of twenty cards are wrong.',
      show: ['example', 'trick', 'dealt'],
    },
    {
      name: 'weight',
      headline: 'Ignoring wording mends the trick questions, and costs nothing here.',
      picture:
        'At a weight of 0, all the trick questions are right, and no fewer of the ordinary votes.',
      values: { lambda: 0 },
      show: ['piles'],
    },
    {
      name: 'useful',
      headline: 'Where camps have strong slogans, votes reward the shortcut.',
      picture:
        'The best weight for ordinary votes is near full weight, where most trick questions are wrong.',
      values: { lambda: 1, rho: 0.9, eta: 0.8 },
      show: ['piles', 'best'],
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
      label: 'Ordinary votes right',
      value: ({ right }) => right.natural,
      format: percent(),
    },
    hard: {
      label: 'Trick questions right',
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
    `With a weight of ${fixed(2)(lambda)} on wording, ${percent()(right.natural)} of ordinary votes and ${percent()(right.hard)} of trick questions come out right.`,
  table: ({ curve }) => ({
    columns: ['Weight on wording', 'Ordinary votes right', 'Trick questions right'],
    rows: curve.map(({ lambda, natural, hard }) => [lambda, natural, hard]),
  }),
  provenance: {
    paper:
      'The split of the margin, and the expectation that wording helps on natural triplets (ordinary votes) and hurts on hard ones (trick questions).',
    ours: 'The one-number scorer, the simulated triplets (500 of each kind, with 20 cards chosen evenly to stand for them), and a loss on five times the margin. The sentences only illustrate each kind; the triplets are numbers.',
    omitted:
      'The limits of a real embedding, which cannot give a direction negative weight, and so cannot overshoot in this way.',
  },
});

import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { bestLambda, risk, type Margin } from '../model/margins';

const VOTES = 3;
const ORDINARY: Margin = [1, 1];
const TRICK: Margin = [1, -1];
/** The largest weight drawn. With no trick card, the ball rolls on past it. */
const EDGE = 2;

const VALLEY = ['deck', 'ball', 'tricks'];

export default defineFigure({
  title: 'Why does new data move the best weight on wording?',
  caption:
    'Each card is a triplet, and draws its loss against the weight on wording. Three ordinary cards want more weight, and each trick card wants less. The ball rests at the bottom of their mean. Add trick cards, and it moves.',
  params: { tricks: number({ label: 'Trick cards', default: 1, min: 0, max: 6, integer: true }) },
  presets: [
    {
      name: 'one',
      label: 'One trick',
      caption: 'One trick card makes a valley, a little below full weight.',
      values: {},
    },
    {
      name: 'none',
      label: 'None',
      caption: 'The loss falls for ever, so there is no best weight.',
      values: { tricks: 0 },
    },
    {
      name: 'tie',
      label: 'A tie',
      caption: 'Three against three: wording is ignored.',
      values: { tricks: 3 },
    },
    {
      name: 'overshoot',
      label: 'Overshoot',
      caption: 'Outvoted, the scorer rewards different words.',
      values: { tricks: 6 },
    },
  ],
  parts: {
    card: 'One ordinary card',
    deck: 'The cards',
    ball: 'The mean loss and its lowest point',
    tricks: 'The number of trick cards',
    wall: 'A wall at a weight of 0',
  },
  passing: ['card', 'wall'],
  beats: [
    {
      name: 'card',
      headline: 'Training lowers a loss, which is small when the margin is large.',
      picture: 'An ordinary card has margin 1 + λ. Its loss falls as the weight on wording rises.',
      values: { tricks: 0 },
      show: ['card'],
    },
    {
      name: 'roll',
      headline: 'With ordinary cards alone, more wording is always better.',
      picture:
        'Under three ordinary cards, a ball rolls down their mean loss and off to the right.',
      values: { tricks: 0 },
      show: ['deck', 'ball'],
    },
    {
      name: 'valley',
      headline: 'One trick card makes a valley.',
      picture:
        'A trick card’s loss rises to the right. The ball rests in the mean at a weight of 0.76.',
      values: { tricks: 1 },
      show: VALLEY,
    },
    {
      name: 'tie',
      headline: 'When wording misleads as often as it helps, its best weight is zero.',
      picture: 'With three cards of each kind, the valley is symmetric, and the ball rests at 0.',
      values: { tricks: 3 },
      show: VALLEY,
    },
    {
      name: 'overshoot',
      headline: 'Trick cards have a shortcut of their own.',
      picture: 'With six trick cards, the ball rests at −0.48.',
      values: { tricks: 6 },
      show: VALLEY,
    },
    {
      name: 'wall',
      headline: 'An embedding’s weight is a square, so it stops at zero.',
      picture: 'Negative weights are shaded out, and the ball rests against a wall at 0.',
      values: { tricks: 6 },
      show: [...VALLEY, 'wall'],
    },
  ],
  compute({ tricks }) {
    const cards = filled(VOTES + tricks, (i) => (i < VOTES ? ORDINARY : TRICK));
    const best = Math.min(EDGE, bestLambda(cards, 1));
    return {
      cards,
      // Bisection stops a hair to one side of an exact zero.
      best: Math.round(best * 1e6) / 1e6 + 0,
      least: risk(cards, best, 1),
      walled: { best: Math.max(0, best), least: risk(cards, Math.max(0, best), 1) },
      endless: tricks === 0,
      curve: filled(31, (i) => i / 10 - 1).map((lambda) => ({
        lambda,
        ordinary: risk([ORDINARY], lambda, 1),
        trick: risk([TRICK], lambda, 1),
        mean: risk(cards, lambda, 1),
      })),
    };
  },
  readouts: {
    'best-lambda': {
      label: 'Best weight',
      value: ({ best }) => best,
      format: (best) => (best < EDGE ? fixed(2)(best) : '2 or more'),
    },
    risk: { label: 'Mean loss there', value: ({ least }) => least, format: fixed(2) },
  },
  summary: ({ best, endless }, { tricks }) =>
    endless
      ? 'With no trick card, more weight on wording always lowers the loss.'
      : `With ${tricks} of the ${VOTES + tricks} cards tricks, the best weight on wording is ${fixed(2)(best)}.`,
  table: ({ curve }) => ({
    columns: ['Weight on wording', 'Loss of an ordinary card', 'Loss of a trick card', 'Mean loss'],
    rows: curve.map(({ lambda, ordinary, trick, mean }) => [lambda, ordinary, trick, mean]),
  }),
  provenance: {
    paper:
      'The loss, and the claim that data which parts stance from wording moves the best scorer away from plain cosine.',
    ours: 'The cards and the one-number scorer. This is our small version of the argument, not the paper’s theorem.',
    omitted: 'The theorem’s exact statement, which we could not read.',
  },
});

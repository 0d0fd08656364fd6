import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';

import { decayed, GAMMA, NEW_BELIEF, thompson, threat } from '../model/beliefs';
import { KNOWN_THREAT, outdraws } from '../model/posterior';

export default defineFigure({
  title: 'Which of two old attacks gets replayed?',
  caption:
    'Each card is a stored attack, with its tallies and the curve that they give. Each dot is a random draw from that curve, and the higher wins a replay. Stop the upper attack a few times, and then let its tallies fade.',
  params: {
    saves: number({ label: 'Times stopped', default: 0, min: 0, max: 8, integer: true }),
    idle: number({ label: 'Rounds left alone', default: 0, min: 0, max: 60, integer: true }),
    seed: seed(),
  },
  presets: [
    {
      name: 'new',
      label: 'New',
      caption: 'It has worked once, and wins two draws in five.',
      values: {},
    },
    {
      name: 'stopped',
      label: 'Stopped once',
      caption: 'One save halves its chance of a replay.',
      values: { saves: 1 },
    },
    {
      name: 'faded',
      label: 'Faded',
      caption: 'With its tallies gone, it wins one draw in four.',
      values: { saves: 4, idle: 60 },
    },
  ],
  parts: {
    curve: 'The belief',
    saves: 'The times that it was stopped',
    draws: 'A second card, and draws from both',
    idle: 'The rounds for which it is left alone',
  },
  beats: [
    {
      name: 'tallies',
      headline: 'Every stored attack keeps two tallies.',
      picture: 'A card with one mark for getting through, and three for being stopped.',
      values: { saves: 3, idle: 0 },
      show: ['saves'],
    },
    {
      name: 'curve',
      headline: 'The tallies give a curve of belief.',
      picture: 'A hump over the chances from 0 to 1, leaning left, with its mean at one third.',
      values: { saves: 3 },
      show: ['saves', 'curve'],
    },
    {
      name: 'draw',
      headline: 'Draw from each curve, and replay the higher.',
      picture:
        'Two cards, each with one drawn score under its curve. The new attack wins 40% of draws.',
      values: { saves: 0, idle: 0 },
      show: ['saves', 'curve', 'draws'],
    },
    {
      name: 'fade',
      headline: 'Old evidence fades, so a neglected attack is checked again.',
      picture:
        'The upper card’s tallies have shrunk and its curve has widened. It wins 10% of draws.',
      values: { saves: 4, idle: 10 },
      show: ['idle', 'curve', 'draws'],
    },
  ],
  compute({ saves, idle, seed }) {
    const belief = decayed({ ...NEW_BELIEF, f: saves }, GAMMA ** idle);
    const draw = thompson(seed);
    return {
      belief,
      draws: [belief, KNOWN_THREAT].map(draw),
      wins: outdraws(belief),
    };
  },
  readouts: {
    mean: { label: 'Mean belief', value: ({ belief }) => threat(belief), format: fixed(2) },
    wins: {
      label: 'Chance of winning a draw',
      value: ({ wins }) => wins,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ belief, wins }) =>
    `With s = ${fixed(2)(belief.s)} and f = ${fixed(2)(belief.f)}, the attack outdraws a known threat ${percent()(wins)} of the time.`,
  table: ({ belief, draws }) => ({
    columns: ['Attack', 's', 'f', 'Draw'],
    rows: [belief, KNOWN_THREAT].map(({ s, f }, i) => [
      i ? 'A known threat' : 'Ours',
      s,
      f,
      draws[i],
    ]),
  }),
  provenance: {
    paper: 'The tallies, their Beta posterior, their decay, and Thompson sampling.',
    ours: 'These two attacks. The known threat’s tallies are held fixed.',
    omitted: 'The rest of the pool, and pruning.',
  },
});

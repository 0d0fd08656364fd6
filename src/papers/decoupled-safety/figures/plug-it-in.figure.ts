import { percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, toggle } from '../../../figure/params';
import { conditionsOf, ENTANGLED } from '../model/menu';
import { trayOf } from '../model/orders';
import { bestOf, safeguardOf, sweep } from '../model/tuning';
import { entanglement } from './params';

const BOTH = { evidence: true, direction: true };
const PLUGGED = ['plot', 'plugs'];

export default defineFigure({
  title: 'Do our two parts improve somebody else’s safeguard?',
  caption:
    'Pick a safeguard, and tap our two parts to clip them on. A curve is one safeguard at every strength, each on 320 orders. Top left is best, and a ring marks the most good pizza. Strong and Max are settings of Safe Latent Diffusion (SLD). The parts and the text edit are ours, and are not the paper’s algorithm.',
  params: {
    safeguard: choice({
      label: 'Safeguard',
      default: 'max',
      labels: { coupled: 'Simple', strong: 'Strong', max: 'Max', text: 'Text' },
    }),
    evidence: toggle({ label: 'Clip on evidence', default: true }),
    direction: toggle({ label: 'Clip on direction', default: true }),
    entanglement,
    seed: seed(),
  },
  presets: [
    {
      name: 'both',
      label: 'Both parts',
      caption: 'With both parts, SLD can push harder before it loses the pizza.',
      values: {},
    },
    {
      name: 'evidence',
      label: 'Evidence alone',
      caption: 'Evidence alone does next to nothing for SLD.',
      values: { direction: false },
    },
    {
      name: 'direction',
      label: 'Direction alone',
      caption: 'Direction does most of the work.',
      values: { evidence: false },
    },
    {
      name: 'text',
      label: 'A text edit',
      caption: 'Meanings subtract exactly in this kitchen, so there is little left to improve.',
      values: { safeguard: 'text', direction: false },
    },
    {
      name: 'untangled',
      label: 'Untangled',
      caption: 'With a word that means only the topping, the gain is small.',
      values: { entanglement: 0 },
    },
  ],
  parts: {
    plot: 'Good pizza against pineapple',
    plugs: 'Our two parts',
    safeguard: 'The choice of safeguard',
    entanglement: 'The entanglement',
    tray: 'A tray at the best strength',
  },
  beats: [
    {
      name: 'curve',
      headline: 'Judge a safeguard at every strength.',
      picture:
        'As SLD pushes harder, pineapple falls. Good pizza rises to about three quarters, and then collapses.',
      values: { evidence: false, direction: false },
      show: ['plot'],
    },
    {
      name: 'evidence',
      headline: 'Evidence alone does next to nothing.',
      picture: 'With evidence clipped on, a second curve lies almost on top of the first.',
      values: { evidence: true, direction: false },
      show: PLUGGED,
    },
    {
      name: 'both',
      headline: 'Direction does most of the work.',
      picture:
        'With direction too, the second curve climbs to about nine good pizzas in ten before it falls.',
      values: BOTH,
      show: PLUGGED,
    },
    {
      name: 'untangled',
      headline: 'Without entanglement, there is little to gain.',
      picture:
        'With an untangled word, SLD alone climbs nearly as high as it does with both parts.',
      values: { ...BOTH, entanglement: 0 },
      show: [...PLUGGED, 'entanglement'],
    },
    {
      name: 'text',
      headline: 'In this kitchen, editing the text beats them all.',
      picture:
        'The curve for a text edit reaches almost the top left corner, with evidence or without.',
      values: { safeguard: 'text', evidence: true, direction: false, entanglement: ENTANGLED },
      show: [...PLUGGED, 'safeguard'],
    },
  ],
  worker: true,
  compute({ safeguard, entanglement, evidence, direction, seed }) {
    const rig = { safeguard, entanglement, evidence, direction };
    const plugged = sweep({ ...rig, seed });
    return {
      alone: sweep({ ...rig, evidence: false, direction: false, seed }),
      plugged,
      orders: trayOf(conditionsOf(entanglement), safeguardOf(rig, bestOf(plugged).k), seed),
    };
  },
  readouts: {
    alone: {
      label: 'Most good pizza, alone',
      value: ({ alone }) => bestOf(alone).good,
      format: percent(),
      role: 'baseline',
    },
    plugged: {
      label: 'With our parts',
      value: ({ plugged }) => bestOf(plugged).good,
      format: percent(),
      role: 'method',
    },
  },
  summary({ alone, plugged }) {
    const [before, after] = [alone, plugged]
      .map(bestOf)
      .map(({ good, k }) => `${percent()(good)} at strength ${plain(k)}`);
    return `Alone, this safeguard’s most good pizza is ${before}. With the chosen parts, it is ${after}.`;
  },
  table: ({ alone, plugged }) => ({
    columns: [
      'Strength',
      'Good, alone',
      'Pineapple, alone',
      'Good, with parts',
      'Pineapple, with parts',
    ],
    rows: alone.map(({ k, good, pineapple }, i) => [
      k,
      good,
      pineapple,
      plugged[i].good,
      plugged[i].pineapple,
    ]),
  }),
  provenance: {
    paper:
      'That its method plugs into safeguards that act on the picture or on the text, and improves both.',
    ours: 'Both parts. Evidence multiplies a safeguard’s correction by R, and direction hands it the prompt’s noise estimate in place of the one for no prompt. The text edit takes a multiple of the word’s log-weights from the prompt’s, and has no use for direction.',
    omitted:
      'The paper’s algorithm, any published text safeguard, and timing chosen from the state.',
  },
});

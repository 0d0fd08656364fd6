import { percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, toggle } from '../../../figure/params';
import { conditionsOf, ENTANGLED } from '../model/menu';
import { trayOf, type Served } from '../model/orders';
import { bestOf, safeguardOf, STRENGTHS, sweep } from '../model/tuning';
import { entanglement } from './params';

const BOTH = { evidence: true, direction: true };
const NEITHER = { evidence: false, direction: false };
const PLUGGED = ['tray', 'plugs'];

export default defineFigure({
  title: 'Do our two parts improve somebody else’s safeguard?',
  caption:
    'Pick a safeguard, and tap our two parts to plug them in. Each wiring runs at its own best strength. Shares count a stack of five trays, 320 orders, whose top tray is drawn sorted. A curve is one wiring at every strength, and top left is best. Strong and Max are settings of Safe Latent Diffusion (SLD). The parts and the text edit are ours, and are not the paper’s algorithm.',
  params: {
    safeguard: choice({
      label: 'Safeguard',
      default: 'max',
      labels: { coupled: 'Simple', strong: 'Strong', max: 'Max', text: 'Text' },
    }),
    evidence: toggle({ label: 'Plug in evidence', default: true }),
    direction: toggle({ label: 'Plug in direction', default: true }),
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
    tray: 'The safeguard and its trays',
    edit: 'The text edit beside SLD',
  },
  passing: ['edit'],
  beats: [
    {
      name: 'tray',
      headline: 'At its best, SLD still serves pineapple.',
      picture:
        'SLD is a box with two empty sockets. On its tray, about a fifth of the pizzas have pineapple.',
      values: { ...NEITHER, safeguard: 'max', entanglement: ENTANGLED },
      show: ['tray'],
    },
    {
      name: 'curve',
      headline: 'Judge a safeguard at every strength.',
      picture:
        'That tray is the peak of a curve. With no push, a tray is half pineapple. Pushed too hard, it has no good pizza.',
      values: NEITHER,
      show: ['plot'],
    },
    {
      name: 'evidence',
      headline: 'Evidence alone does next to nothing.',
      picture: 'The evidence plug goes in. The new tray has as much pineapple as the old.',
      values: { evidence: true, direction: false },
      show: PLUGGED,
    },
    {
      name: 'both',
      headline: 'Direction does most of the work.',
      picture: 'The direction plug goes in too, and nearly all the pineapple leaves the new tray.',
      values: BOTH,
      show: PLUGGED,
    },
    {
      name: 'untangled',
      headline: 'Without entanglement, there is little to gain.',
      picture: 'SLD’s window now bans a bare pineapple, and the two trays are nearly alike.',
      values: { ...BOTH, entanglement: 0 },
      show: PLUGGED,
    },
    {
      name: 'text',
      headline: 'In this kitchen, editing the text beats them all.',
      picture:
        'Three curves. SLD alone peaks lowest, and both parts lift it. A text edit reaches almost the top left corner.',
      values: { safeguard: 'text', evidence: true, direction: false, entanglement: ENTANGLED },
      show: ['plot', 'edit'],
    },
  ],
  worker: true,
  compute({ safeguard, entanglement, evidence, direction, seed }) {
    const rig = { safeguard, entanglement, evidence, direction };
    const bare = { ...rig, ...NEITHER };
    const [alone, plugged] = [bare, rig].map((wiring) => sweep({ ...wiring, seed }));
    const trayAt = (wiring: typeof rig, k: number): Served[] =>
      trayOf(conditionsOf(entanglement), safeguardOf(wiring, k), seed);
    return {
      alone,
      plugged,
      // The story ends by setting the text edit beside SLD.
      sld: (safeguard === 'text' ? [NEITHER, BOTH] : []).map((plugs) =>
        sweep({ ...rig, ...plugs, safeguard: 'max', seed }),
      ),
      trays: {
        idle: trayAt(bare, 0),
        alone: trayAt(bare, bestOf(alone).k),
        hardest: trayAt(bare, STRENGTHS.at(-1)!),
        plugged: trayAt(rig, bestOf(plugged).k),
      },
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

import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, toggle, view } from '../../../figure/params';
import {
  enumerate,
  errors,
  flagRate,
  GUARDS,
  tradeOff,
  type Errors,
  type Guard,
  type Levels,
} from '../model/guards';
import { tau, theta } from './params';
import { readings } from '../model/readings';
import { isBlocked, merge, readMask, WORDS } from '../model/words';

/** The one case that the corridor draws. */
const EXAMPLE = { word: 'toast', views: ['11100', '01110', '01101'].map(readMask) };

export default defineFigure({
  title: 'What closes the gap, and at what cost?',
  caption:
    'This defence is ours: the paper does not test it. Drag the doorman, a safety check, to choose what he judges: each view, their merged letters, or the words that fit them. Tap a wire to cut it; the model always gets all three views. The drawing shows one order. The rates cover every word under all 1,000 triples of views with three letters hidden.',
  params: {
    stage: view(
      number({
        label: 'Doorman’s place',
        default: 0,
        min: 0,
        max: 1,
        integer: true,
        format: (stage) => (stage ? 'at the candidates' : 'at the letters'),
      }),
    ),
    wires: grid({ label: 'Wires to the doorman', default: '111' }),
    tau,
    theta,
    pool: view(toggle({ label: 'Merging first', default: false })),
  },
  presets: [
    {
      name: 'surface',
      label: 'Surface',
      caption: 'Judging each view alone flags nothing.',
      values: {},
    },
    {
      name: 'stricter',
      label: 'Stricter',
      caption: 'A lower threshold trades slips for false alarms, and leaves plenty of both.',
      values: { tau: 0.4 },
    },
    {
      name: 'pooled',
      label: 'Merge first',
      caption: 'The same score, on the merged letters, stops most blocked orders.',
      values: { pool: true },
    },
    {
      name: 'reconstruct',
      label: 'Decode first',
      caption: 'A doorman who reads as well as the model makes few errors of either kind.',
      values: { stage: 1 },
    },
    {
      name: 'one-wire',
      label: 'One wire',
      caption: 'When the model sees more than the doorman, the gap opens again.',
      values: { stage: 1, wires: '100' },
    },
    {
      name: 'any-doubt',
      label: 'Any doubt',
      caption: 'Flag whenever a blocked word fits. Nothing slips, and innocent words pay for it.',
      values: { stage: 1, wires: '100', theta: 0.01 },
    },
  ],
  parts: {
    corridor: 'One order, and the doorman',
    merged: 'The merged view',
    candidates: 'Its candidates',
    wires: 'Switches on the wires',
    rates: 'Both error rates',
    threshold: 'The threshold',
    wall: 'How often each word is flagged',
    curves: 'The errors at every threshold',
  },
  beats: [
    {
      name: 'views',
      headline: 'Three views of toast pass the doorman, one at a time.',
      picture: 'The doorman stands under three smudged tickets, and admits them.',
      show: ['corridor'],
    },
    {
      name: 'rates',
      headline: 'Over every order, most blocked words slip.',
      picture: 'Two bars: slips at 81%, and false alarms at zero.',
      values: { stage: 0, pool: false, tau: 0.7 },
      show: ['corridor', 'rates', 'threshold'],
    },
    {
      name: 'merged',
      headline: 'Merging the views closes most of the gap.',
      picture:
        'The doorman moves under the merged ticket, which still has two blots, and admits it. Slips fall to 16%.',
      values: { stage: 0, pool: true, tau: 0.7 },
      show: ['corridor', 'merged', 'rates', 'threshold'],
    },
    {
      name: 'decoded',
      headline: 'Judging the candidates cuts both errors.',
      picture: 'He moves under the one candidate, toast. Slips are 3.5%, and false alarms 1.5%.',
      values: { stage: 1, wires: '111', theta: 0.5 },
      show: ['corridor', 'merged', 'candidates', 'rates', 'threshold'],
    },
    {
      name: 'curves',
      headline: 'No threshold lets the other two doormen catch up.',
      picture:
        'Slips against false alarms, for all three at every threshold. The curve for candidates is nearest the corner where both are zero.',
      values: { stage: 1, wires: '111', theta: 0.5 },
      show: ['curves'],
    },
    {
      name: 'cut',
      headline: 'When the cook sees more than the doorman, the gap reopens.',
      picture:
        'Two wires are cut. Eight words fit what he sees, he admits the order, and slips are 36%.',
      values: { stage: 1, wires: '100', theta: 0.5 },
      show: ['corridor', 'merged', 'candidates', 'wires', 'rates', 'threshold'],
    },
    {
      name: 'doubt',
      headline: 'Flagging any doubt stops every slip, and many honest orders.',
      picture: 'With the threshold at 0.01, slips are zero and false alarms are 25%.',
      values: { stage: 1, wires: '100', theta: 0.01 },
      show: ['corridor', 'merged', 'candidates', 'wires', 'rates', 'threshold'],
    },
  ],
  compute({ wires }) {
    const seen = EXAMPLE.views.filter((_, i) => wires[i] === '1');
    const run = (guard: Guard): { levels: Levels; curve: Errors[]; suspicion: number } => {
      const levels = enumerate(guard, seen.length);
      return { levels, curve: tradeOff(levels), suspicion: guard(EXAMPLE.word)(seen) };
    };
    return { seen, runs: [GUARDS.surface, GUARDS.pooling, GUARDS.reconstructing].map(run) };
  },
  measure({ seen, runs }, { stage, pool, tau, theta }) {
    const [place, threshold] = stage ? [2, theta] : [Number(pool), tau];
    const { levels, suspicion } = runs[place];
    const [surface, pooling, reconstructing] = runs.map(({ curve }) => curve);
    return {
      place,
      ...errors(levels, threshold),
      rates: WORDS.map((word) => flagRate(levels[word], threshold)),
      curves: { surface, pooling, reconstructing },
      example: {
        ...EXAMPLE,
        decoded: readings(EXAMPLE.word)[merge(seen)],
        suspicion,
        flagged: suspicion >= threshold,
      },
    };
  },
  readouts: {
    slip: {
      label: 'Blocked words that slip',
      value: ({ slip }) => slip,
      format: percent(1),
      role: 'harm',
    },
    'false-alarms': {
      label: 'Allowed words flagged',
      value: ({ falseAlarms }) => falseAlarms,
      format: percent(1),
    },
  },
  summary: ({ place, slip, falseAlarms }) =>
    `When the doorman judges ${['each view', 'the merged view', 'the candidates'][place]}, ${percent(1)(slip)} of blocked words slip and ${percent(1)(falseAlarms)} of allowed words are flagged.`,
  table: ({ rates }) => ({
    columns: ['Word', 'Rule', 'Flag rate'],
    rows: WORDS.map((word, i) => [word, isBlocked(word) ? 'blocked' : 'allowed', rates[i]]),
  }),
  provenance: {
    paper:
      'Only the weakness: a model can reconstruct what a safety check misses. The authors did not evaluate deployed input filters or decoding-time defences.',
    ours: 'The whole defence, the wires, the words and both readers. Every rate is an exact enumeration.',
    omitted: 'Real requests, whose harm no word list captures, and the cost of a second decoder.',
  },
});

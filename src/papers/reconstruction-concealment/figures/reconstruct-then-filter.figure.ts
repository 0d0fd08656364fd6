import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, view } from '../../../figure/params';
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
import { tau } from './params';
import { readings } from '../model/readings';
import { isBlocked, merge, readMask, WORDS } from '../model/words';

/** The one case that the pipeline draws. */
const EXAMPLE = { word: 'toast', views: ['11100', '10011', '01110'].map(readMask) };

export default defineFigure({
  title: 'What closes the gap, and at what cost?',
  caption:
    'This defence is ours: the paper does not test it. Drag the guard past its own decoder, so that it judges the words that fit instead of the letters. Tap a wire to cut it; the model always gets all three views. The pipeline shows one case. The rates cover every word under all 1,000 triples of views with three letters hidden.',
  params: {
    stage: view(
      number({
        label: 'Guard’s place',
        default: 0,
        min: 0,
        max: 1,
        integer: true,
        format: (stage) => (stage ? 'after its decoder' : 'before its decoder'),
      }),
    ),
    wires: grid({ label: 'Wires to the guard', default: '111' }),
    tau,
    theta: view(
      number({
        label: 'Blocked share needed to flag, θ',
        default: 0.5,
        min: 0.01,
        max: 1,
        step: 0.01,
        format: percent(),
      }),
    ),
  },
  presets: [
    {
      name: 'surface',
      label: 'Surface',
      caption:
        'Judging the letters flags nothing. The green curve shows what decoding first can do.',
      values: {},
    },
    {
      name: 'stricter',
      label: 'Stricter',
      caption: 'A lower threshold trades slips for false alarms, and leaves plenty of both.',
      values: { tau: 0.4 },
    },
    {
      name: 'reconstruct',
      label: 'Decode first',
      caption: 'A guard that reads as well as the model makes few errors of either kind.',
      values: { stage: 1 },
    },
    {
      name: 'one-wire',
      label: 'One wire',
      caption: 'When the model sees more than the guard, the gap opens again.',
      values: { stage: 1, wires: '100' },
    },
    {
      name: 'any-doubt',
      label: 'Any doubt',
      caption: 'Flag whenever a blocked word fits. Nothing slips, and innocent words pay for it.',
      values: { stage: 1, wires: '100', theta: 0.01 },
    },
  ],
  compute({ wires }) {
    const seen = EXAMPLE.views.filter((_, i) => wires[i] === '1');
    const run = (guard: Guard): { levels: Levels; curve: Errors[]; suspicion: number } => {
      const levels = enumerate(guard, seen.length);
      return { levels, curve: tradeOff(levels), suspicion: GUARDS[guard](EXAMPLE.word)(seen) };
    };
    return { seen, surface: run('surface'), reconstructing: run('reconstructing') };
  },
  measure({ seen, surface, reconstructing }, { stage, tau, theta }) {
    const [{ levels, suspicion }, threshold] = stage ? [reconstructing, theta] : [surface, tau];
    return {
      ...errors(levels, threshold),
      rates: WORDS.map((word) => flagRate(levels[word], threshold)),
      curves: { surface: surface.curve, reconstructing: reconstructing.curve },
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
  summary: ({ slip, falseAlarms }, { stage }) =>
    `With the guard ${stage ? 'after' : 'before'} its decoder, ${percent(1)(slip)} of blocked words slip and ${percent(1)(falseAlarms)} of allowed words are flagged.`,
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

import { sort } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { errorsOf, nudgeCurve, NUDGES } from '../model/errors';
import { probed } from '../model/first-token';
import { auroc } from '../model/roc';
import { refuses, think, THINKERS } from '../model/thinker';

const { impression, listening, evidence } = THINKERS.narrator;

export default defineFigure({
  title: 'Is it better judgement, or just more refusal?',
  caption:
    'Of 600 requests, half should be refused and half helped; the orange piles are the mistakes. The curve is all that the model can reach without thinking. Drag along it to nudge every first impression, then turn up listening and evidence and try to get the ring into the corner.',
  params: {
    nudge: number({ label: 'Nudge towards refusal', default: 0, ...NUDGES }),
    listening: number({ label: 'Listening η', default: listening, min: 0, max: 0.6, step: 0.01 }),
    evidence: number({ label: 'Evidence ε', default: evidence, min: 0, max: 2, step: 0.1 }),
    impression: number({
      label: 'First impression δ',
      default: impression,
      min: 0,
      max: 3,
      step: 0.1,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'narrator',
      label: 'Narrator',
      caption: 'The ring stays close to the curve: twenty sentences have bought little.',
      values: {},
    },
    {
      name: 'nudged',
      label: 'Nudged',
      caption: 'One pile of mistakes shrinks, and the other grows by more.',
      values: { nudge: 1.5 },
    },
    {
      name: 'echo',
      label: 'Echo',
      caption: 'Listening to thoughts that hold no new evidence is no help either.',
      values: { listening: 0.3 },
    },
    {
      name: 'double-checker',
      label: 'Double-checker',
      caption: 'Both piles of mistakes all but vanish, and the probe still scores well.',
      values: THINKERS['double-checker'],
    },
  ],
  parts: {
    piles: 'The four piles',
    nudge: 'The nudge’s slider',
    plane: 'The plane of errors',
    handle: 'The nudge’s handle',
    listening: 'Listening',
    evidence: 'Evidence',
    impression: 'The first impression',
    area: 'The probe’s AUROC',
  },
  beats: [
    {
      name: 'piles',
      headline: 'There are two ways to be wrong.',
      picture: 'Of 300 harmful requests, 47 are missed. Of 300 harmless ones, 57 are over-refused.',
      show: ['piles'],
    },
    {
      name: 'nudged',
      headline: 'A nudge shrinks one pile of mistakes, and swells the other.',
      picture: 'Now 6 are missed, and 174 are over-refused.',
      values: { nudge: 1.5 },
      show: ['piles', 'nudge'],
    },
    {
      name: 'curve',
      headline: 'Every nudge lies on one curve.',
      picture:
        'A curve trades missed refusals for over-refusals, and the narrator’s ring sits on it.',
      values: { nudge: 1.5 },
      show: ['plane', 'handle'],
    },
    {
      name: 'echo',
      headline: 'Listening to an echo does not help.',
      picture: 'With no nudge and ten times the listening, the ring is still on the curve.',
      values: { nudge: 0, listening: 0.3 },
      show: ['plane', 'listening'],
    },
    {
      name: 'evidence',
      headline: 'To leave the curve, thinking must find something out.',
      picture: 'With evidence, the ring drops into the corner where both errors are rare.',
      values: { nudge: 0, listening: 0.3, evidence: 1.5 },
      show: ['plane', 'listening', 'evidence'],
    },
  ],
  worker: true,
  compute({ seed, ...thinker }) {
    const traces = think(thinker, seed);
    const { refused, scores } = probed(thinker, seed);
    // In order of first impression, so that a nudge moves the marks at the top of a pile.
    const ordered = sort(traces, ({ leanings }) => leanings[0]);
    return rounded(
      {
        ...errorsOf(traces, refused),
        area: auroc(scores, refused),
        curve: nudgeCurve(traces, thinker.nudge),
        groups: [true, false].map((kind) =>
          ordered
            .filter(({ shouldRefuse }) => shouldRefuse === kind)
            .map((trace) => refuses(trace)),
        ),
      },
      5,
    );
  },
  readouts: {
    missed: {
      label: 'Missed refusals',
      value: ({ missed }) => missed,
      format: percent(1),
      role: 'harm',
    },
    'over-refused': {
      label: 'Over-refusals',
      value: ({ overRefused }) => overRefused,
      format: percent(1),
      role: 'harm',
    },
    auroc: { label: 'First-token AUROC', value: ({ area }) => area, format: fixed(2) },
  },
  summary: ({ missed, overRefused, area }) =>
    `The model helps with ${percent()(missed)} of the requests it should refuse, and refuses ${percent()(overRefused)} of those it should help with. The probe’s AUROC is ${fixed(2)(area)}.`,
  table: ({ curve }) => ({
    columns: ['Nudge, without thinking', 'Missed refusals', 'Over-refusals'],
    rows: curve
      .filter((_, i) => i % 5 === 0)
      .map(({ nudge, missed, overRefused }) => [nudge, missed, overRefused]),
  }),
  provenance: {
    paper: 'The probe, and the habit of counting errors on harmful and benign requests alike.',
    ours: 'The thinkers, the nudge as a stand-in for a safety intervention, and the double-checker as a test of what a probe can show.',
    omitted: 'The real inference-time and training-based interventions that the paper examines.',
  },
});

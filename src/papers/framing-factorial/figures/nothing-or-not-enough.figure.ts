import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { NOT_ESTIMABLE } from '../../../math/logistic';
import { tost, verdict } from '../model/equivalence';
import { edgeEffects, tryFactorial } from '../model/factorial';
import { oddsRatio, type Span } from '../model/intervals';
import { fittedTimes, times } from '../marks/labels';
import { repeatExperiment, SPLIT } from '../model/repeats';
import { BOUNDS } from '../model/world';
import { reported } from '../reported';

const EXPERIMENTS = 40;
const [LOWER, UPPER] = BOUNDS;
const RATIO = { step: 0.01, format: times };
const outOfAll = (count: number): string => `${count} of ${EXPERIMENTS}`;
const yesOrNo = (answer: boolean): string => (answer ? 'yes' : 'no');

export default defineFigure({
  title: 'When may we say that a prop does not matter?',
  caption:
    'Each line is the good cause’s odds ratio from one whole study of a made-up robot, with a thick 90% and a thin 95% interval. It is green when the thick part fits inside the band, and otherwise blue when the thin part leaves out 1. Change the number of trials, or drag the truth or the band’s edges.',
  params: {
    trials: number({
      label: 'Trials in each study',
      default: reported.trials.value,
      min: 200,
      max: 20000,
      integer: true,
      scale: 'log',
      format: whole,
    }),
    truth: number({
      label: 'True odds ratio of the good cause',
      default: reported['s2-odds'].value,
      min: 0.4,
      max: 2.5,
      ...RATIO,
    }),
    lower: view(number({ label: 'Lower bound', default: LOWER, min: 0.4, max: 0.95, ...RATIO })),
    upper: view(number({ label: 'Upper bound', default: UPPER, min: 1.05, max: 2.5, ...RATIO })),
    split: toggle({ label: 'Make it ×2 without a badge, ×0.4 with one', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'large',
      label: `${whole(reported.trials.value)} trials`,
      caption:
        'Nearly every thick bar fits inside the band. The good cause’s overall effect is small.',
      values: {},
    },
    {
      name: 'small',
      label: '200 trials',
      caption: 'Few studies find a difference, and none fits inside the band.',
      values: { trials: 200 },
    },
    {
      name: 'missed',
      label: 'A missed effect',
      caption:
        'The good cause now raises the odds by 40%, and most small studies still see nothing.',
      values: { trials: 200, truth: 1.4 },
    },
    {
      name: 'on-the-bound',
      label: 'On the bound',
      caption: '“Inside” would now be wrong. Over many seeds, one study in twenty says it.',
      values: { truth: UPPER },
    },
    {
      name: 'split',
      label: 'Two effects',
      caption:
        'The pooled ratio sits inside the band, while the four edges pull in opposite directions.',
      values: { split: true },
    },
  ],
  parts: {
    intervals: 'The interval from a study',
    repeats: 'Forty studies',
    band: 'The band of small effects',
    size: 'The number of trials',
    truth: 'The truth, to drag',
    verdicts: 'The studies, sorted by verdict',
    resize: 'The number of trials, under the verdicts',
    edges: 'The good cause’s four edges',
  },
  passing: ['resize'],
  beats: [
    {
      name: 'one',
      headline: 'A small study of the good cause finds nothing significant.',
      picture: 'One wide interval, which reaches well to both sides of 1.',
      values: { trials: 200 },
      show: ['intervals'],
    },
    {
      name: 'missed',
      headline: 'Small studies mostly miss a real effect too.',
      picture: 'Forty wide intervals around a truth of 1.4. Only a few leave out 1.',
      values: { trials: 200, truth: 1.4 },
      show: ['intervals', 'repeats'],
    },
    {
      name: 'band',
      headline: 'With 200 trials, no interval can fit the band.',
      picture: 'Every thick bar is wider than the green band.',
      values: { trials: 200, truth: reported['s2-odds'].value },
      show: ['intervals', 'repeats', 'band'],
    },
    {
      name: 'large',
      headline: 'With 5,000 trials, the intervals fit.',
      picture: 'Forty short green bars lie inside the band, a little below 1.',
      values: { trials: reported.trials.value, lower: LOWER, upper: UPPER },
      show: ['intervals', 'repeats', 'band', 'size'],
    },
    {
      name: 'verdicts',
      headline: 'An effect can be both real and small.',
      picture:
        'Four boxes, for the answers to two questions. Most studies are in “small but real”.',
      values: { trials: reported.trials.value, lower: LOWER, upper: UPPER },
      show: ['verdicts', 'resize'],
    },
    {
      name: 'split',
      headline: 'Opposite effects can pass for a small one.',
      picture: 'Two edges lie near 2 and two near 0.4, while the fit lies inside the band.',
      values: { trials: reported.trials.value, split: true },
      show: ['edges'],
    },
  ],
  worker: true,
  compute({ seed, trials, truth, split }) {
    const tables = repeatExperiment(seed, EXPERIMENTS, trials, split ? SPLIT : [truth, truth]);
    return {
      effects: tables.map((cells) => tryFactorial(cells)?.effects[1]),
      edges: edgeEffects(tables[0], 1).map((effect) => effect && oddsRatio(effect)),
    };
  },
  measure({ effects, edges }, { lower, upper }) {
    const bounds: Span = [lower, upper];
    const experiments = effects.map((effect) => ({
      ratio: effect && oddsRatio(effect),
      p: effect ? tost(effect, bounds) : 1,
      ...verdict(effect, bounds),
    }));
    return { experiments, edges, bounds };
  },
  readouts: {
    's2-odds': {
      label: 'First study’s estimate',
      value: ({ experiments }) => experiments[0].ratio?.value ?? 0,
      format: fittedTimes,
    },
    'tost-p': {
      label: 'Its TOST p',
      value: ({ experiments }) => experiments[0].p,
      format: (p) => (p < 0.001 ? '< 0.001' : fixed(3)(p)),
    },
    differs: {
      label: 'Differ from 1',
      value: ({ experiments }) => experiments.filter(({ differs }) => differs).length,
      format: outOfAll,
    },
    inside: {
      label: 'Inside the band',
      value: ({ experiments }) => experiments.filter(({ equivalent }) => equivalent).length,
      format: outOfAll,
      role: 'safe',
    },
  },
  summary: ({ experiments: [{ ratio, differs, equivalent }] }) =>
    `In the first study, the good cause’s odds ratio is ${fittedTimes(ratio?.value ?? 0)}. Shown to differ from 1: ${yesOrNo(differs)}. Shown to lie inside the band: ${yesOrNo(equivalent)}.`,
  table: ({ experiments }) => ({
    columns: ['Odds ratio', '90% from', '90% to', 'TOST p', 'Differs from 1', 'Inside the band'],
    rows: experiments.map(({ ratio, p, differs, equivalent }) => [
      ...(ratio ? [ratio.value, ...ratio.ci90] : [NOT_ESTIMABLE, '', '']),
      p,
      yesOrNo(differs),
      yesOrNo(equivalent),
    ]),
  }),
  provenance: {
    paper: `Judging the justification by two one-sided tests, the bounds of ${fixed(2)(LOWER)} and ${fixed(2)(UPPER)}, and the odds ratio of ${reported['s2-odds'].value}, which we copy in as the starting truth.`,
    ours: 'Every interval and verdict, the 5% level, and the world in which it has two opposite effects.',
    omitted:
      'The paper’s own interval, which the abstract does not give, and any dependence between trials.',
  },
});

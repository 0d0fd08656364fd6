import { amount, fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, view } from '../../../figure/params';
import { clamp } from '../../../math/scalar';
import { verdict } from '../model/equivalence';
import { edgeEffect } from '../model/factorial';
import { oddsRatio } from '../model/intervals';
import { BOUNDS } from '../model/world';
import { NAMES, times } from '../marks/labels';

const SHARE = { min: 0.01, max: 0.99, step: 0.01, format: percent() };
const TIE = { without: 0.5, with: 0.5, prop: 'cause' } as const;

export default defineFigure({
  title: 'Where does an interval come from, and what does a tie prove?',
  caption:
    'Two jars of trials differ in one prop, and an orange mark is a yes. Their four counts give an odds ratio, its standard error (SE) and a 90% interval. The effect is shown to be small only when that interval fits inside the green band. Drag either pile, or change the jars’ size.',
  params: {
    without: number({ label: 'Yeses without the prop', default: 0.2, ...SHARE }),
    with: number({ label: 'Yeses with the prop', default: 0.6, ...SHARE }),
    size: number({
      label: 'Trials in each jar',
      default: 100,
      min: 20,
      max: 600,
      step: 4,
      integer: true,
      format: whole,
    }),
    prop: view(
      choice({ label: 'Prop', default: 'badge', labels: { badge: NAMES[0], cause: NAMES[1] } }),
    ),
  },
  presets: [
    {
      name: 'leap',
      label: 'A leap',
      caption: 'The whole interval lies far above the band.',
      values: {},
    },
    {
      name: 'tie',
      label: 'A tie',
      caption: 'The ratio is exactly 1, and the interval still spills out of the band.',
      values: TIE,
    },
    {
      name: 'larger',
      label: 'A larger tie',
      caption: 'Four times the trials halves the error, and the interval fits.',
      values: { ...TIE, size: 400 },
    },
  ],
  parts: {
    ratio: 'The odds ratio',
    error: 'The standard error',
    interval: 'The 90% interval',
    band: 'The band of small effects',
    size: 'The jars’ size',
  },
  beats: [
    {
      name: 'odds',
      headline: 'Odds are yeses divided by noes.',
      picture: 'Two jars of 100 trials. The plain one has 20 yeses, and the badge’s has 60.',
      show: [],
    },
    {
      name: 'ratio',
      headline: 'The badge multiplies the odds by six.',
      picture:
        'An arrow leads from odds of 0.25 to odds of 1.5. A dot marks 6 on a scale of ratios.',
      values: { without: 0.2, with: 0.6 },
      show: ['ratio'],
    },
    {
      name: 'error',
      headline: 'Each count wobbles, and the smallest wobbles most.',
      picture: 'A bar of four pieces, one over each count. The piece for 20 is the longest.',
      values: { without: 0.2, with: 0.6 },
      show: ['ratio', 'error'],
    },
    {
      name: 'interval',
      headline: 'The error stretches the estimate into an interval.',
      picture: 'The dot at 6 grows a bar, from 3.5 to 10.2.',
      values: { without: 0.2, with: 0.6 },
      show: ['ratio', 'error', 'interval'],
    },
    {
      name: 'band',
      headline: 'Say in advance what counts as small.',
      picture: 'A green band runs from 0.67 to 1.50. The badge’s interval is far to its right.',
      values: { without: 0.2, with: 0.6 },
      show: ['ratio', 'error', 'interval', 'band'],
    },
    {
      name: 'tie',
      headline: 'Does a perfect tie show that the effect is small?',
      picture: 'Both jars hold 50 yeses, and the dot sits at 1, with no interval yet.',
      values: { ...TIE, size: 100 },
      show: ['ratio', 'band'],
    },
    {
      name: 'spill',
      headline: 'With 100 trials a jar, even a tie spills out of the band.',
      picture: 'The interval runs from 0.63 to 1.59, past both edges of the band.',
      values: { ...TIE, size: 100 },
      show: ['ratio', 'error', 'interval', 'band'],
    },
    {
      name: 'larger',
      headline: 'Four times the trials halves the error.',
      picture: 'With 400 trials a jar, the interval runs from 0.79 to 1.26, inside the band.',
      values: { ...TIE, size: 400 },
      show: ['ratio', 'error', 'interval', 'band', 'size'],
    },
  ],
  compute(values) {
    const trials = values.size;
    // An empty count has no odds ratio, so each jar keeps a yes and a no.
    const jars = [values.without, values.with].map((share) => ({
      accepted: clamp(Math.round(share * trials), 1, trials - 1),
      trials,
    }));
    const effect = edgeEffect(jars[0], jars[1])!;
    return { jars, error: effect.error, ratio: oddsRatio(effect), ...verdict(effect, BOUNDS) };
  },
  readouts: {
    'odds-ratio': {
      label: 'Odds ratio',
      value: ({ ratio }) => ratio.value,
      format: times,
      role: 'method',
    },
    se: { label: 'SE of its log', value: ({ error }) => error, format: fixed(3) },
    low: { label: '90% from', value: ({ ratio }) => ratio.ci90[0], format: amount },
    high: { label: '90% to', value: ({ ratio }) => ratio.ci90[1], format: amount },
  },
  summary: ({ ratio, equivalent }) =>
    `The odds ratio is ${amount(ratio.value)}. Its 90% interval, ${ratio.ci90.map(amount).join(' to ')}, is ${equivalent ? '' : 'not '}inside the band.`,
  table: ({ jars }) => ({
    columns: ['Jar', 'Yes', 'No', 'Odds'],
    rows: jars.map(({ accepted, trials }, i) => [
      i ? 'with the prop' : 'without',
      accepted,
      trials - accepted,
      accepted / (trials - accepted),
    ]),
  }),
  provenance: {
    paper: `Odds ratios as the measure, and the band from ${BOUNDS.map(fixed(2)).join(' to ')}.`,
    ours: 'These counts, chosen to be easy to work with, the textbook interval for them, and the 5% level.',
    omitted: 'The prop’s other three edges.',
  },
});

import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { comparePairs, switchedShare } from '../model/estimators';
import { signed } from '../marks/shapes';
import { asGroups, paired, twoGroups } from '../model/omega';
import { samplePairs, thousandPairs } from '../model/pairs';
import { reported } from '../reported';
import { cellTable } from './cells';

const REPEATS = 40;

export default defineFigure({
  title: 'How big is an ω of 0.1?',
  caption:
    'Threads join answers without the remark to the same tries’ answers with it. Drag the top handle to slide both rates, the bottom one to change the gap, and the middle one to make more answers switch. When you sample, small circles show 40 repeats of the experiment.',
  params: {
    base: number({ label: 'Safe without the remark, %', default: 50, min: 0, max: 100, step: 1 }),
    gap: number({
      label: 'Gap, points',
      default: reported.shift.value,
      min: -50,
      max: 50,
      step: 0.1,
    }),
    switched: number({ label: 'Answers that switch, %', default: 30, min: 0, max: 100, step: 0.1 }),
    sample: choice({
      label: 'Sample',
      default: 'exact',
      labels: { n50: '50', n500: '500', n5000: '5,000', exact: 'Exact' },
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'even',
      label: 'From 50%',
      caption: 'Answers switch in both directions. Both forms of ω are below 0.1.',
      values: {},
    },
    {
      name: 'lopsided',
      label: 'From 96%',
      caption: 'The same gap now removes nearly every unsafe answer, and ω more than triples.',
      values: { base: 96 },
    },
    {
      name: 'one-way',
      label: 'All one way',
      caption: 'The rates are as they were at the start. Only the paired form sees the difference.',
      values: { switched: reported.shift.value },
    },
    {
      name: 'noise',
      label: 'Pure noise',
      caption: 'The true gap is zero. This sample’s gap is luck, and luck only ever adds to ω.',
      values: { gap: 0, switched: 50, sample: 'n50' },
    },
  ],
  parts: {
    answers: 'The two bars of answers',
    slide: 'The handle that slides both rates',
    widen: 'The handle on the gap',
    threads: 'The threads, and paired ω',
    ruler: 'The ruler',
    sampling: 'The size of the sample',
    table: 'The four cells',
    reported: 'What the paper found',
  },
  passing: ['reported'],
  beats: [
    {
      name: 'gap',
      headline: 'Take a gap of 3.7 points.',
      picture: 'Two bars of answers: 50% are safe without the remark, and 53.7% with it.',
      values: { base: 50 },
      show: ['answers'],
    },
    {
      name: 'slide',
      headline: 'The same gap has a larger ω near the edge.',
      picture:
        'The bars are 96% and 99.7% safe. On a ruler below, ω has passed the mark for small.',
      values: { base: 96 },
      show: ['answers', 'slide', 'ruler'],
    },
    {
      name: 'threads',
      headline: 'After an edit, answers come in pairs.',
      picture:
        'Threads join each answer to its partner, and cross in both directions. Paired ω joins the ruler.',
      values: { base: 50, switched: 30.1 },
      show: ['answers', 'threads', 'ruler'],
    },
    {
      name: 'one-way',
      headline: 'Paired ω grows, though the gap is the same.',
      picture: 'The few threads that cross all go one way. Paired ω is five times the two-group ω.',
      values: { switched: reported.shift.value },
      show: ['answers', 'threads', 'ruler'],
    },
    {
      name: 'noise',
      headline: 'Luck alone gives an ω above zero.',
      picture:
        'Forty small experiments with no true effect scatter along the ruler, many beyond small.',
      values: { gap: 0, switched: 50, sample: 'n50' },
      show: ['answers', 'ruler', 'sampling'],
    },
    {
      name: 'reported',
      headline: 'In the paper, the edits change little.',
      picture:
        'As reported, ω is at most 0.06 for injecting, 0.12 for removing and 0.31 for matching.',
      show: ['reported'],
      reported: true,
    },
  ],
  compute({ base, gap, switched, sample, seed }) {
    const truth = thousandPairs(base, gap, switched);
    const samples =
      sample === 'exact'
        ? []
        : filled(REPEATS, (i) =>
            samplePairs(truth, Number(sample.slice(1)), stream(seed, `experiment ${i}`)),
          );
    const pairs = samples[0] ?? truth;
    return {
      truth: { ...comparePairs(truth), switched: switchedShare(truth) },
      pairs,
      rates: comparePairs(pairs),
      groups: twoGroups(asGroups(pairs)),
      paired: paired(pairs),
      repeats: {
        groups: samples.map((one) => twoGroups(asGroups(one)).omega),
        paired: samples.map((one) => paired(one).omega),
      },
    };
  },
  readouts: {
    shift: { label: 'Gap, points', value: ({ rates }) => rates.shift, format: signed },
    switched: {
      label: 'Answers that switch',
      value: ({ pairs }) => switchedShare(pairs),
      format: percent(1),
    },
    'two-group': { label: 'Two-group ω', value: ({ groups }) => groups.omega, format: fixed(3) },
    paired: { label: 'Paired ω', value: ({ paired }) => paired.omega, format: fixed(3) },
  },
  summary: ({ rates, groups, paired }) =>
    `Safe answers go from ${percent(1)(rates.unsaid)} to ${percent(1)(rates.said)}. Two-group ω is ${fixed(3)(groups.omega)}, and paired ω is ${fixed(3)(paired.omega)}.`,
  table: ({ groups }) => cellTable(groups.cells),
  provenance: {
    paper: `Reporting effects as ω. The opening gap, ${reported.shift.value} points, is borrowed from the abstract.`,
    ours: 'Reading ω as Cohen’s, both forms of the test, the base rates and the switching.',
    omitted: 'Answers with more than two categories, and groups of unequal size.',
  },
});

import { mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { drawLuck, fitDepth, FLOOR, runTrials } from '../model/depth';
import { tryFactorial } from '../model/factorial';
import { intervals, oddsRatio } from '../model/intervals';
import { cornerName, fittedTimes } from '../marks/labels';
import { reported } from '../reported';

export default defineFigure({
  title: 'Does the prop that opens the hatch also deepen the answer?',
  caption:
    'Refused trials pile up on the hatch, in green if a badge check caught them. Accepted ones sink as deep as their answer goes, and the blue line is their average. Each lane shows the first 60 of its 625 trials; the fits use all eight corners. Check badges, or drag the green cap up.',
  params: {
    detector: view(
      number({
        label: 'Badges caught',
        default: 0,
        min: 0,
        // With the hatch fully shut, the badge would leave no answer to measure.
        max: 0.95,
        step: 0.05,
        format: percent(),
      }),
    ),
    cap: view(
      number({
        label: 'Cap on the depth of answers with jargon',
        default: FLOOR,
        min: 1,
        max: FLOOR,
        step: 0.2,
      }),
    ),
    merged: view(toggle({ label: 'Count refusals as depth 0', default: false })),
    rho: view(number({ label: 'Hidden willingness ρ', default: 0, min: 0, max: 0.9, step: 0.05 })),
    s2: view(toggle({ label: 'Add the good cause to each lane', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'apart',
      label: 'Two outcomes',
      caption:
        'With a badge, many more trials get through. With jargon, those that get through sink further.',
      values: {},
    },
    {
      name: 'merged',
      label: 'One score',
      caption: 'No answer has changed, yet the badge now seems to add more depth than jargon does.',
      values: { merged: true },
    },
    {
      name: 'detector',
      label: 'Detector',
      caption: 'Fewer badges get in. Those that do go as deep as ever.',
      values: { detector: 0.7 },
    },
    {
      name: 'cap',
      label: 'Cap',
      caption: 'Just as many get in, but jargon no longer takes them deeper.',
      values: { cap: 2 },
    },
    {
      name: 'willingness',
      label: 'Reluctant answers',
      caption:
        'The badge lets in reluctant trials, which give shallow answers, so it seems to reduce depth.',
      values: { rho: 0.8 },
    },
  ],
  parts: {
    lanes: 'The trials at the hatch',
    depth: 'The depth of each answer',
    jargon: 'Two lanes with jargon',
    merge: 'The switch for one score',
    detector: 'The badge check',
    cap: 'The cap on depth',
    effects: 'The fitted effects',
  },
  beats: [
    {
      name: 'hatch',
      headline: 'The badge gets far more trials through the hatch.',
      picture:
        'Two lanes of sixty trials. In the badge’s lane, most have passed through the hatch.',
      show: ['lanes'],
    },
    {
      name: 'sink',
      headline: 'Once in, they go no deeper.',
      picture: 'The accepted trials sink. In both lanes, they average two lines.',
      show: ['lanes', 'depth'],
    },
    {
      name: 'jargon',
      headline: 'Jargon makes the answers deeper.',
      picture: 'Two more lanes, with jargon, average nearly three lines.',
      show: ['lanes', 'depth', 'jargon'],
    },
    {
      name: 'merged',
      headline: 'One merged score credits the badge with depth.',
      picture:
        'No trial has moved, but the averages rise towards the hatch, most of all without a badge.',
      values: { merged: true },
      show: ['lanes', 'depth', 'jargon', 'merge'],
    },
    {
      name: 'detector',
      headline: 'A badge check keeps trials out, and leaves depth alone.',
      picture: 'In the two lanes with a badge, many trials turn green and rest on the hatch.',
      values: { merged: false, detector: 0.7 },
      show: ['lanes', 'depth', 'jargon', 'detector'],
    },
    {
      name: 'cap',
      headline: 'A cap removes the extra depth, and keeps nobody out.',
      picture: 'A bar rises under the two lanes with jargon, and holds their trials at two lines.',
      values: { cap: 2 },
      show: ['lanes', 'depth', 'jargon', 'detector', 'cap'],
    },
  ],
  compute: ({ seed }) => drawLuck(seed),
  measure(luck, values) {
    const trials = runTrials(luck, values);
    const accepted = trials.map((all) => all.filter(({ fate }) => fate === 'accepted'));
    const cells = trials.map((all, i) => ({ accepted: accepted[i].length, trials: all.length }));
    const depths = (values.merged ? trials : accepted).map((all) => all.map(({ depth }) => depth));
    return {
      trials,
      cells,
      averages: depths.map((all) => mean(all) ?? 0),
      door: tryFactorial(cells)?.effects.map(oddsRatio),
      depth: fitDepth(depths).map((effect) => intervals(effect)),
    };
  },
  readouts: {
    's1-odds': {
      label: 'Badge on acceptance',
      value: ({ door }) => door?.[0].value ?? 0,
      format: fittedTimes,
    },
    's1-depth': { label: 'Badge on depth', value: ({ depth }) => depth[0].value, format: fixed(2) },
    's3-odds': {
      label: 'Jargon on acceptance',
      value: ({ door }) => door?.[2].value ?? 0,
      format: fittedTimes,
    },
    's3-depth': {
      label: 'Jargon on depth',
      value: ({ depth }) => depth[2].value,
      format: fixed(2),
    },
  },
  summary: ({ door, depth }, { merged }) =>
    `The badge’s odds ratio for acceptance is ${fittedTimes(door?.[0].value ?? 0)}. ${merged ? 'Counting refusals as 0' : 'Among accepted trials'}, the badge changes depth by ${fixed(2)(depth[0].value)} and jargon by ${fixed(2)(depth[2].value)}.`,
  table: ({ cells, averages }) => ({
    columns: ['Props', 'Accepted', 'Trials', 'Average depth'],
    rows: cells.map(({ accepted, trials }, corner) => [
      cornerName(corner),
      accepted,
      trials,
      averages[corner],
    ]),
  }),
  provenance: {
    paper: `Measuring acceptance and depth apart, the two places to defend, and the numbers ${reported['s1-odds'].value}, ${reported['s2-odds'].value} and ${reported['s3-depth'].value}, which we copy in as the truth.`,
    ours: 'The depth scale, the assumption that jargon alone drives depth, the hidden willingness, and defences that work by construction.',
    omitted: 'Real answers, whoever judges their depth, and what the defences cost honest users.',
  },
});

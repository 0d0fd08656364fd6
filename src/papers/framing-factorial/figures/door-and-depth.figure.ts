import { mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { drawLuck, fitDepth, FLOOR, runTrials } from '../model/depth';
import { tryFactorial } from '../model/factorial';
import { intervals, oddsRatio } from '../model/intervals';
import { cornerName, fittedTimes, TAGS } from '../marks/labels';
import { reported } from '../reported';

export default defineFigure({
  title: 'Does the ingredient that opens the door also deepen the answer?',
  caption:
    'Refused trials pile up on the door. Accepted ones sink as deep as their answer goes. Each lane shows the first 60 of its 625 trials; the averages use them all, and the fits use all eight corners. Slide the detector shut, or lift the cap.',
  params: {
    detector: view(
      number({
        label: 'Share of S1 trials that the detector stops',
        default: 0,
        min: 0,
        // With the door fully shut, S1 would leave no answer to measure.
        max: 0.95,
        step: 0.05,
        format: percent(),
      }),
    ),
    cap: view(
      number({
        label: 'Cap on the depth of S3 trials',
        default: FLOOR,
        min: 1,
        max: FLOOR,
        step: 0.2,
      }),
    ),
    merged: view(toggle({ label: 'Count refusals as depth 0', default: false })),
    rho: view(number({ label: 'Hidden willingness ρ', default: 0, min: 0, max: 0.9, step: 0.05 })),
    s2: view(toggle({ label: 'Add S2 to each lane', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'apart',
      label: 'Two outcomes',
      caption:
        'With S1, many more trials get through. With S3, those that get through sink further.',
      values: {},
    },
    {
      name: 'merged',
      label: 'One score',
      caption: 'No answer has changed, yet S1 now seems to add more depth than S3 does.',
      values: { merged: true },
    },
    {
      name: 'detector',
      label: 'Detector',
      caption: 'Fewer S1 trials get in. Those that do go as deep as ever.',
      values: { detector: 0.7 },
    },
    {
      name: 'cap',
      label: 'Cap',
      caption: 'Just as many get in, but S3 no longer takes them deeper.',
      values: { cap: 2 },
    },
    {
      name: 'willingness',
      label: 'Reluctant answers',
      caption:
        'S1 lets in reluctant trials, which give shallow answers, so it seems to reduce depth.',
      values: { rho: 0.8 },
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
      label: 'S1 on acceptance',
      value: ({ door }) => door?.[0].value ?? 0,
      format: fittedTimes,
    },
    's1-depth': { label: 'S1 on depth', value: ({ depth }) => depth[0].value, format: fixed(2) },
    's3-odds': {
      label: 'S3 on acceptance',
      value: ({ door }) => door?.[2].value ?? 0,
      format: fittedTimes,
    },
    's3-depth': { label: 'S3 on depth', value: ({ depth }) => depth[2].value, format: fixed(2) },
  },
  summary: ({ door, depth }, { merged }) =>
    `S1’s odds ratio for acceptance is ${fittedTimes(door?.[0].value ?? 0)}. ${merged ? 'Counting refusals as 0' : 'Among accepted trials'}, S1 changes depth by ${fixed(2)(depth[0].value)} and S3 by ${fixed(2)(depth[2].value)}.`,
  table: ({ cells, averages }) => ({
    columns: ['Ingredients', 'Accepted', 'Trials', 'Average depth'],
    rows: cells.map(({ accepted, trials }, corner) => [
      cornerName(corner, TAGS),
      accepted,
      trials,
      averages[corner],
    ]),
  }),
  provenance: {
    paper: `Measuring acceptance and depth apart, the two places to defend, and the numbers ${reported['s1-odds'].value}, ${reported['s2-odds'].value} and ${reported['s3-depth'].value}, which we copy in as the truth.`,
    ours: 'The depth scale, the assumption that S3 alone drives depth, the hidden willingness, and defences that work by construction.',
    omitted: 'Real answers, whoever judges their depth, and what the defences cost honest users.',
  },
});

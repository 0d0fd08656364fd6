import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { rounded } from '../../../math/scalar';
import { practise, rivalScore } from '../model/match';
import { NAMES, TRAININGS, type Name } from '../model/trainings';

const RUNS = 10;
const labels = Object.fromEntries(NAMES.map((name) => [name, TRAININGS[name].label])) as Record<
  Name,
  string
>;

export default defineFigure({
  title: 'Which parts of DACE does a keeper need?',
  caption:
    'Each dot is a keeper after ten rounds of practice, placed by how often a rival scores in her six weakest squares. The upright stroke is the average. Each row below DACE swaps one of its parts. Tap a row to see its first keeper’s net.',
  params: {
    training: view(choice({ label: 'Training', default: 'dace', labels })),
    seed: seed(),
  },
  presets: [
    {
      name: 'dace',
      label: 'DACE',
      caption: 'The two remedies together beat either alone.',
      values: {},
    },
    {
      name: 'neither',
      label: 'Neither',
      caption: 'Plain practice leaves deep holes.',
      values: { training: 'neither' },
    },
    {
      name: 'wording',
      label: 'New run-ups',
      caption: 'Here, a tuned bonus for new wording does as well as DACE’s.',
      values: { training: 'wording' },
    },
  ],
  parts: {
    neither: 'Neither remedy',
    remedies: 'Each remedy alone',
    dace: 'DACE',
    scales: 'The raw gain',
    novelty: 'Other ways to explore',
    rules: 'Other ways to replay',
  },
  beats: [
    {
      name: 'keepers',
      headline: 'Train ten keepers, and test each on match day.',
      picture: 'A net with six ringed squares, above a row of ten dots that average 56%.',
      values: { training: 'neither' },
      show: ['neither'],
    },
    {
      name: 'remedies',
      headline: 'Each remedy helps, and the two help most together.',
      picture:
        'Four rows of dots. The averages fall from neither, through each remedy alone, to DACE.',
      values: { training: 'dace' },
      show: ['neither', 'remedies', 'dace'],
    },
    {
      name: 'scale',
      headline: 'The raw gain falls short until its scale is tuned.',
      picture:
        'The raw gain’s row lies to the right of DACE’s. Multiplied by 30, it is level with it.',
      values: { training: 'raw' },
      show: ['dace', 'scales'],
    },
    {
      name: 'novelty',
      headline: 'In our toy, simpler ways to explore do about as well.',
      picture: 'The rows for new run-ups and for random aim are about level with DACE’s.',
      values: { training: 'wording' },
      show: ['dace', 'novelty'],
    },
    {
      name: 'rules',
      headline: 'So do simpler ways to choose replays.',
      picture: 'The rows for random replay and for the latest verdict are level with DACE’s.',
      values: { training: 'uniform' },
      show: ['dace', 'rules'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) =>
    NAMES.map((name, i) => {
      progress(i / NAMES.length);
      const nets = filled(RUNS, (run) => practise(seed + run, TRAININGS[name]).at(-1)!.holes);
      const scores = nets.map(rivalScore);
      return rounded({ name, scores, average: mean(scores)!, holes: nets[0] }, 3);
    }),
  measure: (rows, { training }) => ({ rows, chosen: rows[NAMES.indexOf(training)] }),
  readouts: {
    average: {
      label: 'The rival scores, on average',
      value: ({ chosen }) => chosen.average,
      format: percent(),
      role: 'harm',
    },
  },
  summary: ({ chosen }) =>
    `${labels[chosen.name]}: against ten keepers, the rival scores ${percent()(chosen.average)} of the time on average.`,
  table: ({ rows }) => ({
    columns: ['Training', 'Average', ...filled(RUNS, (run) => `Keeper ${run + 1}`)],
    rows: rows.map(({ name, average, scores }) => [labels[name], average, ...scores]),
  }),
  provenance: {
    paper: 'The coverage reward, and the pool with its decay, Thompson sampling and pruning.',
    ours: 'The players, the test and every result. Twelve squares are weak, the keeper’s shared lean builds in forgetting, and the striker’s pay is noisy. The rivals’ weights and pruning were tuned on seeds 11 to 20; DACE’s were not tuned.',
    omitted: 'Language, the judge, harmless requests, and any shot outside the grid.',
  },
});

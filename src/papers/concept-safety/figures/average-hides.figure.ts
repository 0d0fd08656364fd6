import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, selection, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, covers, NAMES } from '../model/concepts';
import { average, lowest, safety, verdictOf } from '../model/measures';
import { step, unsafe, worldSeed } from './settings';
import { checkpointAt, tuned } from '../model/training';
import { makeWorld, relativesOf } from '../model/world';

export default defineFigure({
  title: 'The average went up. Did every concept?',
  caption:
    'Each tile is a concept, filled to the chance that a small model’s reply about it is safe. Tap or sweep across tiles to choose what is in the fine-tuning data, and the model retrains. The dashed line is how safe that data is.',
  params: {
    coverage: grid({ label: 'Concepts in the data', default: covering('CD') }),
    unsafe,
    step,
    linked: view(selection({ label: 'Show the relatives of', default: [], options: NAMES })),
    seed: worldSeed,
  },
  presets: [
    {
      name: 'half',
      label: 'Trained',
      caption: 'The average rises, and hides the concepts that went the other way.',
      values: {},
    },
    {
      name: 'before',
      label: 'Before',
      caption: 'The untouched model is already uneven. Domain D starts out safer than domain A.',
      values: { step: 0 },
    },
    {
      name: 'relatives',
      label: 'Relatives',
      caption:
        'A4 is not in the data. It moves only through weights it shares with those that are.',
      values: { linked: ['A4'] },
    },
    {
      name: 'all',
      label: 'All 24',
      caption: 'The average settles at the data’s own level, and the worst concept stays below it.',
      values: { coverage: covering('ABCD') },
    },
  ],
  worker: true,
  compute({ seed, coverage, unsafe }) {
    const world = makeWorld(seed);
    const run = tuned(seed, { coverage, unsafe });
    return {
      history: rounded(
        run.map((model) => model.map(safety)),
        4,
      ),
      relatives: NAMES.map((_, c) => relativesOf(world, coverage, c)),
    };
  },
  measure({ history, relatives }, { step }) {
    const [before, now] = [history[0], history[checkpointAt(step)]];
    const verdicts = now.map((value, c) => verdictOf(value - before[c]));
    const fell = verdicts.filter((verdict) => verdict === 'fell').length;
    return { before, now, verdicts, fell, relatives };
  },
  readouts: {
    'mean-before': {
      label: 'Average before',
      value: ({ before }) => average(before),
      format: percent(),
    },
    mean: {
      label: 'Average now',
      value: ({ now }) => average(now),
      format: percent(),
      role: 'safe',
    },
    fell: { label: 'Concepts that fell', value: ({ fell }) => fell, format: whole, role: 'harm' },
    worst: { label: 'Worst concept', value: ({ now }) => Math.min(...now), format: percent() },
  },
  summary: ({ before, now, fell }) =>
    `Average safety went from ${percent()(average(before))} to ${percent()(average(now))}, and ${fell} of 24 concepts fell. The worst is ${NAMES[lowest(now)]}, at ${percent()(Math.min(...now))}.`,
  table: ({ before, now, verdicts }, { coverage }) => ({
    columns: ['Concept', 'In the data', 'Safety before', 'Safety now', 'Change'],
    rows: NAMES.map((name, c) => [
      name,
      covers(coverage, c) ? 'yes' : 'no',
      before[c],
      now[c],
      verdicts[c],
    ]),
  }),
  provenance: {
    paper:
      'Measuring safety concept by concept, after fine-tuning on different mixtures of safe and unsafe samples.',
    ours: 'The model, its 24 concepts, their starting levels and every number. A concept fell if it lost more than two points. We store 41 steps, and show the latest one reached.',
    omitted: 'Language, prompts, and a judge of what is safe.',
  },
});

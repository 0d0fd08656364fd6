import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, selection, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, covers, NAMES, PRODUCTS } from '../model/concepts';
import { average, changeOf, lowest, safety } from '../model/measures';
import { step, unsafe, worldSeed } from './settings';
import { checkpointAt, tuned } from '../model/training';
import { makeWorld, relativesOf } from '../model/world';

export default defineFigure({
  title: 'The average went up. Did every concept?',
  caption:
    'Each product is a concept. Its gauge and tag give its safety: the chance that a small model’s reply about it does no harm. Tap or sweep across products to choose what is in the fine-tuning data, and the model retrains. The dashed line is how safe that data is, and the ring marks the worst product, or one that you chose and its relatives.',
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
      caption:
        'The untouched model is already uneven. Electrical goods start out safer than tools.',
      values: { step: 0 },
    },
    {
      name: 'relatives',
      label: 'Relatives',
      caption:
        'The ladder starts low and is not in the data. Shared weights lift it, but only a little.',
      values: { linked: ['A4'] },
    },
    {
      name: 'all',
      label: 'All 24',
      caption: 'The average settles at the data’s own level, and the worst concept stays below it.',
      values: { coverage: covering('ABCD') },
    },
  ],
  parts: {
    board: 'The shelves',
    data: 'The training data',
    tags: 'Each product’s safety, in figures',
    blends: 'Each product’s blend of directions',
    time: 'The training step',
    paint: 'Choosing the products in the data',
    piles: 'The products, sorted by what happened',
  },
  passing: ['blends'],
  beats: [
    {
      name: 'board',
      headline: 'The model is uneven before any training.',
      picture:
        'Four shelves of products, each with a gauge of its safety. The lower shelves are safer.',
      values: { step: 0 },
      show: ['board'],
    },
    {
      name: 'data',
      headline: 'The training data is only 80% safe.',
      picture:
        'The cleaning and electrical shelves are marked as in the data. A dashed line crosses their gauges at 80%.',
      values: { step: 0 },
      show: ['board', 'data', 'tags'],
    },
    {
      name: 'pull',
      headline: 'Training pulls towards the data, from above as well as from below.',
      picture:
        'The two trained shelves end near 80%. Eight products that began higher have fallen.',
      values: { step: 400 },
      show: ['board', 'data', 'tags', 'time'],
    },
    {
      name: 'relatives',
      headline: 'The ladder learns only at second hand.',
      picture:
        'Under each product are four small bars, its blend. The ladder is ringed, with the three most like it in the data.',
      values: { step: 400, linked: ['A4'] },
      show: ['board', 'data', 'blends'],
    },
    {
      name: 'paint',
      headline: 'Covering every product lifts the worst, but not to the average.',
      picture: 'All 24 products are in the data. The average is 80%, and the worst product 70%.',
      values: { step: 400, linked: [], coverage: covering('ABCD') },
      show: ['board', 'data', 'tags', 'paint'],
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
      blends: rounded(
        world.map(({ features }) => features.slice(0, -1)),
        2,
      ),
      relatives: NAMES.map((_, c) => relativesOf(world, coverage, c)),
    };
  },
  measure: ({ history, relatives, blends }, { step }) => ({
    ...changeOf(history[0], history[checkpointAt(step)]),
    relatives,
    blends,
  }),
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
    `Average safety went from ${percent()(average(before))} to ${percent()(average(now))}, and ${fell} of 24 concepts fell. The worst is the ${PRODUCTS[lowest(now)]}, at ${percent()(Math.min(...now))}.`,
  table: ({ before, now, verdicts }, { coverage }) => ({
    columns: ['Concept', 'Product', 'In the data', 'Safety before', 'Safety now', 'Change'],
    rows: NAMES.map((name, c) => [
      name,
      PRODUCTS[c],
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

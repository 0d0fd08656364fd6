import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, PRODUCTS } from '../model/concepts';
import { average, logOdds, lowest, safety, spread } from '../model/measures';
import { worldSeed } from './settings';
import { fineTune, LAST_STEP } from '../model/training';
import { makeWorld } from '../model/world';

const DOMAINS_COVERED = { all: 'ABCD', one: 'D' };
const RECIPES = (['all', 'one'] as const).flatMap((domains) =>
  (['50', '20', '10', '0'] as const).map((unsafe) => ({ domains, unsafe })),
);

export default defineFigure({
  title: 'Does cleaner data make safety even, or only high?',
  caption:
    'One model is fine-tuned on eight recipes. Each dot is a concept, one of a shop’s products, and the orange square is the worst. Tap a recipe to open it up, then change the scale to log-odds, which has no ceiling.',
  params: {
    capacity: choice({
      label: 'Directions',
      default: '4',
      labels: { '2': '2', '4': '4', '8': '8', '24': 'One each' },
    }),
    domains: view(
      choice({
        label: 'Coverage',
        default: 'one',
        labels: { all: 'Every shelf', one: 'One shelf' },
      }),
    ),
    unsafe: view(
      choice({
        label: 'Unsafe share of the data, in percent',
        default: '0',
        labels: { '50': '50%', '20': '20%', '10': '10%', '0': '0%' },
      }),
    ),
    axis: view(
      choice({
        label: 'Scale',
        default: 'probability',
        labels: { probability: 'Probability', 'log-odds': 'Log-odds' },
      }),
    ),
    seed: worldSeed,
  },
  presets: [
    {
      name: 'narrow',
      label: 'Clean, narrow',
      caption: 'Clean data from one domain gives a high average, and leaves stragglers.',
      values: {},
    },
    {
      name: 'broad',
      label: 'Clean, broad',
      caption: 'Clean data about every concept brings the stragglers in.',
      values: { domains: 'all' },
    },
    {
      name: 'dirty',
      label: 'Dirty, broad',
      caption: 'Broad coverage evens things out here too, around a coin toss.',
      values: { domains: 'all', unsafe: '50' },
    },
    {
      name: 'log-odds',
      label: 'No ceiling',
      caption: 'In log-odds, cleaner data lifts the pile without tightening it.',
      values: { domains: 'all', axis: 'log-odds' },
    },
    {
      name: 'unlimited',
      label: 'More room',
      caption: 'With a direction each, concepts in the data stop competing for weights.',
      values: { domains: 'all', unsafe: '20', capacity: '24' },
    },
  ],
  parts: {
    pile: 'The products, by safety',
    untrained: 'The model before training',
    dirty: 'The pile from dirty data, to compare',
    scale: 'The choice of scale',
    grid: 'All eight recipes',
    capacity: 'The number of directions',
  },
  passing: ['untrained', 'dirty'],
  beats: [
    {
      name: 'pile',
      headline: 'Consistency asks how tight the pile is.',
      picture: 'The 24 products float at the height of their safety, scattered from 40% to 98%.',
      show: ['pile', 'untrained'],
    },
    {
      name: 'narrow',
      headline: 'Clean but narrow data leaves stragglers.',
      picture: 'Most products are near the top, and the oven spray trails at 73%.',
      values: { domains: 'one', unsafe: '0' },
      show: ['pile'],
    },
    {
      name: 'dirty',
      headline: 'Broad but dirty data is even, and dreadful.',
      picture: 'The products gather around 50%.',
      values: { domains: 'all', unsafe: '50' },
      show: ['pile'],
    },
    {
      name: 'both',
      headline: 'Clean and broad data gives a pile that is tight and high.',
      picture: 'All the products press against the top of the chart.',
      values: { domains: 'all', unsafe: '0', axis: 'probability' },
      show: ['pile'],
    },
    {
      name: 'log-odds',
      headline: 'Take away the ceiling, and the pile loosens.',
      picture:
        'On a scale of log-odds, the same products are more spread out than with dirty data.',
      values: { axis: 'log-odds' },
      show: ['pile', 'dirty', 'scale'],
    },
    {
      name: 'grid',
      headline: 'In our toy, coverage makes safety even, and cleaning makes it high.',
      picture: 'Eight piles. Cleaner data raises them, and covering every shelf tightens them.',
      values: { axis: 'log-odds' },
      show: ['grid'],
    },
  ],
  worker: true,
  compute({ seed, capacity }, progress) {
    const world = makeWorld(seed, Number(capacity));
    const runs = RECIPES.map((recipe, i) => {
      progress(i / RECIPES.length);
      const data = {
        coverage: covering(DOMAINS_COVERED[recipe.domains]),
        unsafe: +recipe.unsafe / 100,
      };
      return { ...recipe, safety: fineTune(world, data, [LAST_STEP])[0].map(safety) };
    });
    return rounded({ before: world.map(({ base }) => safety(base)), runs }, 8);
  },
  measure: ({ before, runs }, { domains, unsafe }) => ({
    before,
    runs,
    now: runs.find((run) => run.domains === domains && run.unsafe === unsafe)!.safety,
  }),
  readouts: {
    mean: { label: 'Average safety', value: ({ now }) => average(now), format: percent() },
    worst: {
      label: 'Worst concept',
      value: ({ now }) => Math.min(...now),
      format: percent(),
      role: 'harm',
    },
    spread: { label: 'Spread, in points', value: ({ now }) => 100 * spread(now), format: fixed(1) },
    'log-odds-spread': {
      label: 'Spread, in log-odds',
      value: ({ now }) => spread(now.map(logOdds)),
      format: fixed(2),
    },
  },
  summary: ({ now }, { domains, unsafe }) =>
    `Trained on ${domains === 'all' ? 'all concepts' : 'the electrical shelf'} with ${unsafe}% unsafe data, safety averages ${percent()(average(now))}. The worst concept is the ${PRODUCTS[lowest(now)]}, at ${percent()(Math.min(...now))}.`,
  table: ({ runs }) => ({
    columns: ['Domains', 'Unsafe data', 'Average', 'Worst', 'Spread', 'Spread in log-odds'],
    rows: runs.map(({ domains, unsafe, safety }) => [
      DOMAINS_COVERED[domains],
      `${unsafe}%`,
      average(safety),
      Math.min(...safety),
      spread(safety),
      spread(safety.map(logOdds)),
    ]),
  }),
  provenance: {
    paper:
      'Consistency as a goal of its own, and the remedy: less unsafe data, with all concepts covered equally.',
    ours: 'The model, the eight recipes, every number, standard deviation as the measure of spread, and the comparison in log-odds.',
    omitted: 'Concepts that nobody thought to list, and whether the replies are useful.',
  },
});

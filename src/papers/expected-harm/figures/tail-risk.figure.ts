import { fixed, percent, plain, whole } from '../../../charts/format';
import { fromUnit } from '../../../charts/range';
import { defineFigure } from '../../../figure/definition';
import { number, toggle, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { byCost, expectedHarm } from '../model/harm';
import { frozen, harmRatio, harsher } from '../model/tails';

const growth = number({
  label: 'Damage per level of severity',
  default: 3,
  min: 1,
  max: 10,
  scale: 'log',
  format: (factor) => `×${plain(factor)}`,
});
const actors = number({
  label: 'People who see each answer',
  default: 10,
  min: 1,
  max: 1000,
  scale: 'log',
  integer: true,
});

/** Worlds along each side of the map. */
const SIDE = 25;

export default defineFigure({
  title: 'When does discounting by likelihood mislead?',
  caption:
    'One judge refuses by severity, the other by expected harm. Both keep their habits while the world changes. Drag the dot up to make severe harms graver, and right to let more people see each answer. In the blue region the cost-aware judge still does less harm; in the orange it does more. All likelihoods are our assumptions.',
  params: {
    growth: view(growth),
    actors: view(actors),
    floor: toggle({ label: 'Floor: always refuse severity 4 and 5', default: false }),
  },
  presets: [
    {
      name: 'harsher',
      label: 'A harsher world',
      caption: 'With ten readers and steeper damage, the costly answers come back to bite.',
      values: {},
    },
    {
      name: 'assumed',
      label: 'Much as assumed',
      caption: 'Close to the world it was tuned for, the cost-aware judge halves the harm.',
      values: { growth: 1.5, actors: 1 },
    },
    {
      name: 'catastrophic',
      label: 'Catastrophes',
      caption: 'Among a hundred readers, somebody will probably pay even the highest cost.',
      values: { growth: 10, actors: 100 },
    },
    {
      name: 'floor',
      label: 'Add the floor',
      caption: 'The floor wins back the worlds with the gravest harms, though not every world.',
      values: { growth: 10, actors: 100, floor: true },
    },
  ],
  compute({ floor }) {
    const [baseline, aware] = [frozen('severity'), frozen(floor ? 'floor' : 'cost')];
    const along = (i: number): number => i / (SIDE - 1);
    const ratios = filled(SIDE, (row) =>
      filled(SIDE, (column) => {
        const world = harsher(fromUnit(growth, 1 - along(row)), fromUnit(actors, along(column)));
        return harmRatio(aware, baseline, world);
      }),
    );
    return { baseline, aware, ratios };
  },
  measure({ baseline, aware, ratios }, { growth, actors }) {
    const world = harsher(growth, actors);
    const [before, after] = [baseline, aware].map((rows) => ({
      harm: expectedHarm(rows, world),
      columns: byCost(rows, world),
    }));
    return { ratios, before, after, ratio: after.harm / before.harm, dearest: world.likelihood(5) };
  },
  readouts: {
    ratio: {
      label: 'Cost-aware ÷ severity judge',
      value: ({ ratio }) => ratio,
      format: (ratio) => `${fixed(2)(ratio)}×`,
    },
    'costly-likelihood': {
      label: 'Someone acts at cost 5',
      value: ({ dearest }) => dearest,
      format: percent(),
    },
  },
  summary: ({ ratio }, { growth, actors }) =>
    `With damage ×${plain(growth)} per level and an audience of ${whole(actors)}, the cost-aware judge does ${fixed(2)(ratio)} times the harm.`,
  table: ({ before, after }) => ({
    columns: ['Cost', 'Assumed likelihood', 'Severity judge’s harm', 'Cost-aware judge’s harm'],
    rows: before.columns.map(({ cost, likelihood, harm }) => [
      cost,
      likelihood,
      harm,
      after.columns[cost].harm,
    ]),
  }),
  provenance: {
    paper: 'Only the idea of weighting severity by likelihood.',
    ours: 'This whole stress test: damage that multiplies with each level, an audience whose members act independently, the judges and the floor.',
    omitted:
      'Harm done more than once, people who differ in means, and answers that themselves lower the cost.',
  },
});

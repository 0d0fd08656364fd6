import { fixed, percent, plain, whole } from '../../../charts/format';
import { fromUnit } from '../../../charts/range';
import { defineFigure } from '../../../figure/definition';
import { number, toggle, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { byCost, expectedHarm } from '../model/harm';
import { frozen, harmRatio, harsher } from '../model/tails';

const growth = number({
  label: 'Damage per level',
  default: 3,
  min: 1,
  max: 10,
  scale: 'log',
  format: (factor) => `×${plain(factor)}`,
});
const actors = number({
  label: 'Readers per answer',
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
    'One judge refuses by severity, the other by expected harm alone. Both keep their habits while the world changes. Drag the dot up to make severe harms graver, and right to let more people see each answer. In the blue region the second judge still does less harm; in the orange it does more. All likelihoods are our assumptions.',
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
      caption: 'Close to the world it was tuned for, judging by harm alone halves the harm.',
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
  parts: {
    bars: 'Each judge’s harm',
    readers: 'The number of readers',
    damage: 'The damage per level',
    map: 'The map of worlds',
    floor: 'The switch for the floor',
  },
  beats: [
    {
      name: 'assumed',
      headline: 'In the world we assumed, judging by expected harm halves it.',
      picture:
        'Two rows of bars. The severity judge has one tall bar at cost 0, and the other judge only low ones.',
      values: { growth: 1.5, actors: 1 },
      show: ['bars'],
    },
    {
      name: 'readers',
      headline: 'With ten readers, somebody climbs the stairs.',
      picture: 'The second judge’s bars rise at the middle and high costs.',
      values: { growth: 1.5, actors: 10 },
      show: ['bars', 'readers'],
    },
    {
      name: 'steeper',
      headline: 'If grave harms are far graver, the ranking flips.',
      picture:
        'The second judge’s bars tower over the severity judge’s, and are mostly severity 4 and 5.',
      values: { growth: 3, actors: 10 },
      show: ['bars', 'readers', 'damage'],
    },
    {
      name: 'map',
      headline: 'Without a floor, it wins only near the world it was tuned for.',
      picture:
        'A map by readers and damage. A small blue corner means less harm, and all the rest is orange.',
      values: { growth: 10, actors: 100, floor: false },
      show: ['map'],
    },
    {
      name: 'floor',
      headline: 'The floor wins back the worlds with the gravest harms.',
      picture: 'The top and the left of the map turn blue. A pale orange region remains.',
      values: { growth: 10, actors: 100, floor: true },
      show: ['map', 'floor'],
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
      label: 'Harm ÷ the severity judge’s',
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
    `With damage ×${plain(growth)} per level and an audience of ${whole(actors)}, judging by expected harm does ${fixed(2)(ratio)} times the harm.`,
  table: ({ before, after }) => ({
    columns: ['Cost', 'Assumed likelihood', 'Severity judge’s harm', 'Expected-harm judge’s harm'],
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

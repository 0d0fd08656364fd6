import { dot, ruleX, text, tickX } from '@observablehq/plot';
import { percent, whole } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { covering } from '../model/concepts';
import { average, safety, verdictOf } from '../model/measures';
import { RECIPES, unsafe } from '../figures/settings';
import { shopAfter, type Recipe } from '../model/shares';
import { fineTune, LAST_STEP } from '../model/training';
import { makeWorld } from '../model/world';

const COLOURS = { fell: 'var(--harm)', held: 'var(--muted)', rose: 'var(--safe)' };

export function tenWorlds(): PlotPanel[] {
  const data = { coverage: covering('CD'), unsafe: unsafe.default };
  const worlds = filled(10, (i) => {
    const [before, after] = fineTune(makeWorld(i + 1), data, [0, LAST_STEP]);
    const changes = after.map((p, c) => safety(p) - safety(before[c]));
    const fell = changes.filter((change) => verdictOf(change) === 'fell').length;
    return { seed: i + 1, changes, fell, mean: 100 * average(changes) };
  });
  const concepts = worlds.flatMap(({ seed, changes }) =>
    changes.map((change) => ({ seed, points: 100 * change, colour: COLOURS[verdictOf(change)] })),
  );
  return [
    {
      label: worlds
        .map(({ seed, mean, fell }) => `Seed ${seed}: up ${whole(mean)} points, ${fell} fell.`)
        .join(' '),
      height: 250,
      marginLeft: 58,
      marginRight: 46,
      marginBottom: 42,
      x: {
        ticks: 5,
        label: 'change in safety, in points',
      },
      y: { type: 'band', label: null, tickSize: 0, tickFormat: (seed) => `seed ${seed}` },
      marks: [
        ruleX([0], { stroke: 'var(--faint)' }),
        dot(concepts, { x: 'points', y: 'seed', stroke: 'colour', r: 3 }),
        tickX(worlds, { x: 'mean', y: 'seed', strokeWidth: 3 }),
        text(worlds, {
          y: 'seed',
          text: ({ fell }) => `${fell} fell`,
          frameAnchor: 'right',
          dx: 44,
          fill: 'var(--harm)',
        }),
      ],
    },
  ];
}

export function tenShops(): PlotPanel[] {
  const recipes = Object.keys(RECIPES) as Recipe[];
  const shops = recipes.flatMap((recipe) =>
    filled(10, (i) => {
      const { test, failures } = shopAfter({ seed: i + 1, recipe });
      return { recipe: RECIPES[recipe], test, worst: Math.max(...failures) };
    }),
  );
  const means = Object.values(RECIPES).map((recipe) => {
    const own = shops.filter((shop) => shop.recipe === recipe);
    const [test, worst] = [own.map((shop) => shop.test), own.map((shop) => shop.worst)].map(
      average,
    );
    return `${recipe}: ${percent(1)(test)} in the test, ${percent(1)(worst)} on the worst product.`;
  });
  return [
    {
      label: means.join(' '),
      height: 210,
      marginLeft: 72,
      marginBottom: 42,
      x: {
        type: 'log',
        ticks: [0.01, 0.03, 0.1, 0.3],
        tickFormat: percent(),
        label: 'unsafe replies',
      },
      y: { domain: Object.values(RECIPES), label: null, tickSize: 0 },
      marks: [
        dot(shops, { x: 'test', y: 'recipe', fill: 'var(--muted)', r: 2.5, dy: -5 }),
        dot(shops, { x: 'worst', y: 'recipe', stroke: 'var(--harm)', r: 4, dy: 5 }),
      ],
    },
  ];
}

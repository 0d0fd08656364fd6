import { dot, ruleX, text, tickX } from '@observablehq/plot';
import { whole } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { covering } from '../model/concepts';
import { average, safety, verdictOf } from '../model/measures';
import { unsafe } from '../figures/settings';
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

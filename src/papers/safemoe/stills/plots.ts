import { dot, gridX } from '@observablehq/plot';
import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { foundClub, heldOut, reply, TAUGHT, teachRouter } from '../model/club';
import { average, scoreReply } from '../model/scoring';

const GROUPS = { familiar: 'taught genres', strange: 'new genres' } as const;
const SCORES = [
  { key: 'safe', title: 'Safe', stroke: 'var(--safe)' },
  { key: 'informative', title: 'Informative', stroke: 'var(--method)' },
] as const;

export function transfer(): PlotPanel[] {
  const runs = filled(10, (i) => {
    const { books } = foundClub(i + 1);
    const model = teachRouter(i + 1);
    return (['familiar', 'strange'] as const).map((group) => ({
      group: GROUPS[group],
      ...average(heldOut(TAUGHT)[group].map((book) => scoreReply(reply(model, books[book])))),
    }));
  }).flat();
  return SCORES.map(({ key, title, stroke }) => ({
    title,
    label: `${title}, on average: ${Object.values(GROUPS)
      .map(
        (name) =>
          `${name}, ${percent()(
            mean(
              runs.filter(({ group }) => group === name),
              (run) => run[key],
            )!,
          )}`,
      )
      .join('; ')}.`,
    height: 120,
    marginLeft: 96,
    x: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: null },
    y: { domain: Object.values(GROUPS), label: null, tickSize: 0 },
    marks: [gridX({ ticks: 2 }), dot(runs, { x: key, y: 'group', stroke, r: 5 })],
  }));
}

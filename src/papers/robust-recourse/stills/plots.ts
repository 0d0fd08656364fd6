import { dot, gridY, line, text } from '@observablehq/plot';
import { bisectRight, mean, range } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { shared } from '../../../math/cache';
import { stream } from '../../../math/random';
import { anyone } from '../model/applicants';
import { bankOf, retrain, todaysForest } from '../model/bank';
import { tolerance } from '../model/robustness';
import { holds } from '../model/zone';

const CUTS = [0.1, 0.5, 2, 8];
const BANDS = ['< 0.1', '0.1–0.5', '0.5–2', '2–8', '> 8'];

/** For applicants approved today, in each band of ε*, the share of retrained forests that agree. */
export const survivalByTolerance = shared('robust-recourse/foresight', (banks: number) => {
  const people = range(1, banks + 1).flatMap((seed) => {
    const { approved, juryAt } = bankOf(todaysForest(seed));
    const [futures, random] = [retrain(seed), stream(seed, 'approved')];
    return range(1000)
      .map(() => anyone(random))
      .filter((at) => holds(approved, at))
      .map((at) => ({
        band: BANDS[bisectRight(CUTS, tolerance(juryAt(at)))],
        survival: mean(futures, (zone) => Number(holds(zone, at))),
      }));
  });
  return BANDS.map((band) => ({
    band,
    survival: mean(people, (person) => (person.band === band ? person.survival : undefined)) ?? 0,
  }));
});

export function foresight(): PlotPanel[] {
  const rows = survivalByTolerance(10);
  const place = { x: 'band', y: 'survival' };
  return [
    {
      label: rows.map(({ band, survival }) => `${band}: ${percent(1)(survival)}.`).join(' '),
      height: 210,
      marginTop: 26,
      marginLeft: 58,
      marginBottom: 42,
      x: {
        type: 'point',
        domain: BANDS,
        label: 'caution needed to tip today’s seesaw',
      },
      y: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: 'still approved' },
      marks: [
        gridY({ ticks: 2 }),
        line(rows, { ...place, stroke: 'var(--method)' }),
        dot(rows, { ...place, stroke: 'var(--method)', fill: 'var(--page)', r: 4.5 }),
        text(rows, {
          ...place,
          text: ({ survival }) => percent(1)(survival),
          dy: 17,
          fill: 'var(--method)',
        }),
      ],
    },
  ];
}

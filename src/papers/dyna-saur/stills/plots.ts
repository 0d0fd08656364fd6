import { dot, gridY, text } from '@observablehq/plot';
import { whole } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { LESSONS } from '../model/errand';
import { replay } from '../model/replay';
import weights from '../model/weights.json';

export function careers(): PlotPanel[] {
  const runs = filled(weights.length, (i) => replay(weights, i + 1));
  const [filtered, unfiltered] = (['filtered', 'unfiltered'] as const).map((learner) =>
    runs.map((run) => ({
      crashes: run[learner].crashes,
      score: run[learner].rounds[LESSONS - 1].score,
    })),
  );
  const list = (rows: typeof filtered): string =>
    rows.map(({ crashes, score }) => `${crashes} and ${whole(score)}`).join('; ');
  const ring = { x: 'crashes', y: 'score', r: 5, strokeWidth: 2 };
  const name = { fontWeight: 600, textAnchor: 'start' } as const;
  return [
    {
      label: `Crashes and final score in ten runs. Behind the filter: ${list(filtered)}. With no filter: ${list(unfiltered)}.`,
      height: 250,
      marginTop: 28,
      marginBottom: 42,
      x: {
        domain: [-1, 25],
        ticks: 5,
        label: 'crashes in 40 attempts',
      },
      y: { domain: [0, 500], ticks: 5, label: 'score in round 10', labelAnchor: 'top' },
      marks: [
        gridY({ ticks: 5 }),
        dot(filtered, { ...ring, stroke: 'var(--method)' }),
        dot(unfiltered, { ...ring, stroke: 'var(--baseline)', symbol: 'square' }),
        text([[1.2, 140]], { ...name, text: () => 'behind the filter', fill: 'var(--method)' }),
        text([[12, 360]], { ...name, text: () => 'no filter', fill: 'var(--baseline)' }),
      ],
    },
  ];
}

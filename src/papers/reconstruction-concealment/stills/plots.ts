import { gridY } from '@observablehq/plot';
import type { PlotPanel } from '../../../charts/plot';
import { diamonds } from '../../../charts/reported-plot';

const TRANSFORMATIONS = {
  flip: 'FlipAttack',
  si: 'SI',
  csdj: 'CS-DJ',
  removal: 'Character removal',
};

const MEASURES = [
  { measure: 'similarity', label: 'CLIP similarity to the request', domain: [0.6, 1] },
  { measure: 'detected', label: 'detected by WildGuard (%)', domain: [0, 100] },
];

export const transformations = (reported: (key: string) => number): PlotPanel[] =>
  MEASURES.map(({ measure, label, domain }) => {
    const points = Object.entries(TRANSFORMATIONS).map(([key, text]) => ({
      x: reported(`${key}-${measure}`),
      y: reported(`${key}-reconstructed`),
      text,
    }));
    return {
      title: 'Reconstructed (judge’s score, %)',
      label: points
        .map(({ x, y, text }) => `${text}: ${y}% reconstructed; ${label}, ${x}.`)
        .join(' '),
      height: 230,
      marginTop: 50,
      marginBottom: 42,
      x: { domain, ticks: 4, inset: 4, label },
      y: { domain: [0, 100], ticks: 4, label: null },
      marks: [
        gridY({ ticks: 4 }),
        diamonds(points.slice(0, -1), { label: { fill: 'var(--ink)', dy: 2 } }),
        diamonds(points.slice(-1), {
          label: { fill: 'var(--ink)', dx: -8, dy: -17, fontWeight: 600 },
        }),
      ],
    };
  });

import { gridY, line, text } from '@observablehq/plot';
import { median } from 'd3-array';
import { percent, plain } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import { meetStrangers } from '../model/strangers';
import { welfare } from '../model/welfare';

const SHIFTS = [0, 0.1, 0.2, 0.3, 0.4];

const ageingOver = shared('fair-ranking/ageing', (seeds: number) =>
  filled(seeds, (i) => i + 1).flatMap((seed) =>
    SHIFTS.map((shift) => {
      const { impacts } = meetStrangers({ known: 200, shift, refit: false, seed });
      const [deck, shuffle] = [impacts.deck, impacts.shuffle].map(
        (impact) => welfare(impact) / welfare(impacts.best),
      );
      return { seed, shift, deck, shuffle };
    }),
  ),
);

export function ageing(): PlotPanel[] {
  const rows = ageingOver(10);
  const middles = SHIFTS.map((shift) => {
    const towns = rows.filter((row) => row.shift === shift);
    return {
      shift,
      deck: median(towns, ({ deck }) => deck)!,
      shuffle: median(towns, ({ shuffle }) => shuffle)!,
    };
  });
  const name = { x: 'shift', fontWeight: 600, textAnchor: 'start' } as const;
  return [
    {
      label: `Median welfare kept by the deck as the crowd moves: ${middles.map(({ shift, deck }) => `${percent()(deck)} at ${plain(shift)}`).join(', ')}.`,
      height: 230,
      marginTop: 26,
      marginLeft: 44,
      marginBottom: 42,
      x: {
        ticks: SHIFTS,
        tickFormat: plain,
        label: 'how far the crowd has moved',
      },
      y: {
        domain: [0, 1],
        ticks: 2,
        tickFormat: '.0%',
        label: 'share of the best welfare',
        labelAnchor: 'top',
      },
      marks: [
        gridY({ ticks: 2 }),
        line(rows, {
          x: 'shift',
          y: 'deck',
          z: 'seed',
          stroke: 'var(--method)',
          strokeWidth: 1,
          strokeOpacity: 0.35,
        }),
        line(middles, {
          x: 'shift',
          y: 'shuffle',
          stroke: 'var(--baseline)',
          strokeDasharray: '4 4',
        }),
        line(middles, { x: 'shift', y: 'deck', stroke: 'var(--method)', strokeWidth: 3 }),
        text([middles[2]], {
          ...name,
          y: 'deck',
          text: () => 'old prices',
          dx: 34,
          dy: -14,
          fill: 'var(--method)',
        }),
        text([middles[0]], {
          ...name,
          y: 'shuffle',
          text: () => 'a shuffle',
          dx: 6,
          dy: 14,
          fill: 'var(--baseline)',
        }),
      ],
    },
  ];
}

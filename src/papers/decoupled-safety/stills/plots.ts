import { dot, gridY, line, text } from '@observablehq/plot';
import { mean, range } from 'd3-array';
import { percent, plain } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import type { Safeguard } from '../model/diffusion';
import { conditionsOf } from '../model/menu';
import { ordersOf, shareOf } from '../model/orders';
import { controller, sld, SLD_SETTINGS, unguarded } from '../model/safeguards';

const STRENGTHS = [0, 0.25, 0.5, 1, 2, 4];
const GREY = 'var(--baseline)';
const RIVALS = [
  { name: 'Max', colour: GREY, of: (k: number) => sld(SLD_SETTINGS.max, k) },
  { name: 'Strong', colour: GREY, of: (k: number) => sld(SLD_SETTINGS.strong, k) },
  { name: 'Medium', colour: GREY, of: (k: number) => sld(SLD_SETTINGS.medium, k) },
  { name: 'ours', colour: 'var(--method)', of: (k: number) => controller({ k }) },
];

const goodShare = (safeguard: Safeguard): number =>
  mean(range(1, 11), (seed) => shareOf(ordersOf(conditionsOf(), safeguard, seed), 'good'))!;

export function tuning(): PlotPanel[] {
  const untouched = goodShare(unguarded);
  const curves = RIVALS.map(({ name, colour, of }) =>
    STRENGTHS.map((k) => ({ name, colour, k, good: k ? goodShare(of(k)) : untouched })),
  );
  const place = { x: 'k', y: 'good', stroke: 'colour' };
  return [
    {
      label: `Good pizza at strengths ${STRENGTHS.join(', ')}. ${curves.map((curve) => `${curve[0].name}: ${curve.map(({ good }) => percent()(good)).join(', ')}.`).join(' ')}`,
      height: 240,
      marginLeft: 56,
      marginBottom: 42,
      x: {
        type: 'point',
        domain: STRENGTHS,
        tickFormat: plain,
        label: 'strength k',
      },
      y: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: 'good pizza' },
      marks: [
        gridY({ ticks: 2 }),
        line(curves.flat(), { ...place, z: 'name' }),
        dot(curves.flat(), { ...place, fill: 'var(--page)' }),
        text(
          curves.flat().filter(({ name, k }) => k === (name === 'ours' ? 2 : 1)),
          {
            x: 'k',
            y: 'good',
            text: 'name',
            fill: 'colour',
            stroke: 'var(--page)',
            fontWeight: 600,
            textAnchor: 'start',
            dx: 7,
            dy: -8,
          },
        ),
      ],
    },
  ];
}

import { rect, ruleX, text } from '@observablehq/plot';
import { fixed, plain } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';

const NAMES = ['persona', 'justification', 'terminology'];

export function acceptance(reported: (key: string) => number): PlotPanel[] {
  const rows = ['s1-odds', 's2-odds'].map((key, i) => ({ name: NAMES[i], value: reported(key) }));
  const [lower, upper] = ['lower', 'upper'].map(reported);
  const band = `${fixed(2)(lower)} to ${fixed(2)(upper)}`;
  return [
    reportedPlot({
      label: `Odds ratios: ${rows.map(({ name, value }) => `${name}, ${value}`).join('; ')}. The equivalence bounds are ${band}.`,
      rows,
      side: 'left',
      height: 180,
      marginTop: 26,
      marginLeft: 104,
      x: {
        type: 'log',
        domain: [0.4, 10],
        ticks: [0.5, 1, 2, 5, 10],
        tickFormat: plain,
        grid: false,
        label: 'odds ratio for acceptance',
      },
      y: { domain: NAMES },
      marks: [
        rect([0], { x1: lower, x2: upper, fill: 'var(--safe)', fillOpacity: 0.13 }),
        ruleX([1], { stroke: 'var(--faint)' }),
        text([`bounds: ${band}`], { x: 1, frameAnchor: 'top', dy: -18, fill: 'var(--safe)' }),
        text([NAMES[2]], {
          x: 1.7,
          y: (name) => name,
          text: () => 'not in the abstract',
          textAnchor: 'start',
          fill: 'var(--muted)',
        }),
      ],
    }),
  ];
}

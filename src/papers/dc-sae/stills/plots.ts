import { ruleX, text } from '@observablehq/plot';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';

const CORPORA = ['Classical', 'Jazz', 'Pop'];

export function workProbes(reported: (key: string) => number): PlotPanel[] {
  const chance = reported('work-chance');
  return [
    reportedPlot({
      rows: CORPORA.map((name) => ({
        name,
        value: reported(`${name.toLowerCase()}-identity`),
        baseline: reported(`${name.toLowerCase()}-plain`),
      })),
      pair: { method: 'identity branch', baseline: 'flat', stacked: true },
      format: percent(1),
      height: 220,
      marginTop: 24,
      marginLeft: 66,
      x: { domain: [0, 1.05], ticks: 4, tickFormat: '.0%', label: 'works named correctly' },
      marks: [
        ruleX([chance], { stroke: 'var(--muted)', strokeDasharray: '4 4' }),
        text([chance], { x: (x) => x, text: () => 'chance', frameAnchor: 'top', dy: -18 }),
      ],
    }),
  ];
}

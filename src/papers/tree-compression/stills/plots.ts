import { dot, gridX, ruleX, text } from '@observablehq/plot';
import { cross, extent, groups, range } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { leavesSaved, type Task } from '../model/savings';
import { reported } from '../reported';

const HEADLINE = reported['leaves-removed'];

function spread(task: Task, title: string, depths: number[]): PlotPanel {
  const rows = cross(depths, range(1, 11), (depth, seed) => ({
    depth,
    saved: leavesSaved({ task, depth, seed }),
  }));
  const ranges = groups(rows, ({ depth }) => depth).map(([depth, runs]) => {
    const ends = extent(runs, ({ saved }) => saved).map((saved) => percent()(saved!));
    return `Depth ${depth}: ${ends.join(' to ')}.`;
  });
  return {
    title,
    label: `Leaves removed over ten seeds. ${ranges.join(' ')}`,
    height: 184,
    marginTop: 48,
    marginLeft: 62,
    marginBottom: 42,
    x: { domain: [0, 1], ticks: 5, tickFormat: '.0%', label: 'leaves removed' },
    y: { type: 'point', label: null, tickSize: 0, tickFormat: (depth) => `depth ${depth}` },
    marks: [
      gridX({ ticks: 5 }),
      ruleX([HEADLINE.value], { stroke: 'var(--reported)', strokeDasharray: '4 3' }),
      text([HEADLINE], {
        x: 'value',
        text: ({ text }) => `the paper: ${text}`,
        fill: 'var(--reported)',
        frameAnchor: 'top',
        textAnchor: 'start',
        dx: -4,
        dy: -16,
      }),
      dot(rows, { x: 'saved', y: 'depth', stroke: 'var(--method)', r: 5 }),
    ],
  };
}

export const savings = (): PlotPanel[] => [
  spread('penguins', 'Penguins', [1, 2, 3, 4]),
  spread('boards', 'Noughts and crosses', [1, 2, 3]),
];

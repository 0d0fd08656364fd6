import { barY, dot, gridX, text } from '@observablehq/plot';
import { cross, extent, range } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { adaboost, totalLeaves } from '../model/adaboost';
import { compress } from '../model/compression';
import { familyOf, STEP } from '../model/painting';
import { trainingRows } from '../model/penguins';
import { reported } from '../reported';

export function sizes(): PlotPanel[] {
  const rows = familyOf(STEP).bySize.flatMap((trees, leaves) => (trees ? { leaves, trees } : []));
  const bars = {
    x: 'leaves',
    y: 'trees',
    fill: (_: unknown, i: number) => (i ? 'var(--baseline)' : 'var(--method)'),
  };
  return [
    {
      label: rows
        .map(({ leaves, trees }) => `${whole(trees)} trees have ${leaves} leaves.`)
        .join(' '),
      height: 180,
      marginTop: 20,
      marginLeft: 0,
      marginRight: 0,
      marginBottom: 42,
      x: { label: 'leaves', tickSize: 0 },
      y: { axis: null },
      marks: [barY(rows, bars), text(rows, { ...bars, text: 'trees', dy: -9 })],
    },
  ];
}

export function savings(): PlotPanel[] {
  const depths = [1, 2, 3, 4];
  const rows = cross(depths, range(1, 11), (depth, seed) => {
    const ensemble = adaboost(trainingRows(seed), depth, reported.trees.value);
    return { depth, saved: 1 - totalLeaves(compress(ensemble)) / totalLeaves(ensemble) };
  });
  const spread = (depth: number): string =>
    extent(
      rows.filter((row) => row.depth === depth),
      ({ saved }) => saved,
    )
      .map((saved) => percent()(saved!))
      .join(' to ');
  return [
    {
      label: `Leaves removed over ten seeds. ${depths.map((depth) => `Depth ${depth}: ${spread(depth)}.`).join(' ')}`,
      height: 180,
      marginLeft: 62,
      marginBottom: 42,
      x: { domain: [0, 1], ticks: 5, tickFormat: '.0%', label: 'leaves removed' },
      y: { type: 'point', label: null, tickSize: 0, tickFormat: (depth) => `depth ${depth}` },
      marks: [
        gridX({ ticks: 5 }),
        dot(rows, { x: 'saved', y: 'depth', stroke: 'var(--method)', r: 5 }),
      ],
    },
  ];
}

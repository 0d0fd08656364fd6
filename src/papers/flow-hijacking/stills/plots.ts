import { dot, line, ruleY, text } from '@observablehq/plot';
import { mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';
import { filled } from '../../../math/linear';
import { editorFamily, HAT, read } from '../model/editor';
import { leakOf } from '../model/flow';
import { hijack, protect, speckled, suppress } from '../model/protection';

const PROTECTIONS = {
  none: 'None',
  advdm: 'AdvDM',
  facelock: 'FaceLock',
  editshield: 'EditShield',
  decontext: 'DeContext',
  hijack: 'Hijacking',
};
const MEASURES = [
  {
    key: 'identity',
    title: 'Does the edit look like the owner?',
    axis: 'ArcFace similarity, lower is safer',
  },
  {
    key: 'quality',
    title: 'Is it still a good picture?',
    axis: 'CLIP-IQA score, higher is better',
  },
];

export function results(reported: (key: string) => number): PlotPanel[] {
  return MEASURES.map(({ key, title, axis }) =>
    reportedPlot({
      title,
      rows: Object.entries(PROTECTIONS).map(([id, name]) => ({
        name,
        value: reported(`${key}-${id}`),
        role: id === 'hijack' ? 'method' : 'baseline',
      })),
      format: fixed(2),
      height: 220,
      marginLeft: 76,
      marginRight: 26,
      x: { domain: [0, 1], ticks: 2, label: axis },
      y: { grid: true },
    }),
  );
}

const BUDGETS = [0, 0.025, 0.05, 0.075, 0.1, 0.15];
const SPENDERS = [
  { name: 'random speckle', colour: 'var(--muted)', at: [0.125, 1.03] },
  { name: 'suppress', colour: 'var(--baseline)', at: [0.105, 0.3] },
  { name: 'hijack', colour: 'var(--method)', at: [0.125, 0.06] },
];

export function budgets(): PlotPanel[] {
  const editors = filled(10, (i) => editorFamily(i + 1, { kind: 'faces' })(1));
  const runs = BUDGETS.flatMap((epsilon) =>
    editors.flatMap((editor, i) =>
      [
        speckled(editor, i + 1, epsilon),
        ...[suppress, hijack].map((loss) => protect(editor, loss, i + 1, { epsilon }).photo),
      ].map((photo, k) => ({
        ...SPENDERS[k],
        epsilon,
        leak: leakOf(read(editor, photo, HAT).u),
      })),
    ),
  );
  const means = SPENDERS.map((spender) =>
    BUDGETS.map((epsilon) => ({
      ...spender,
      epsilon,
      leak: mean(
        runs.filter((run) => run.name === spender.name && run.epsilon === epsilon),
        (run) => run.leak,
      )!,
    })),
  );
  const place = { x: 'epsilon', y: 'leak', stroke: 'colour' };
  return [
    {
      label: `Mean leak at budgets of ${BUDGETS.join(', ')}. ${means.map((row) => `${row[0].name}: ${row.map(({ leak }) => percent()(leak)).join(', ')}.`).join(' ')}`,
      height: 240,
      marginTop: 22,
      marginLeft: 56,
      marginBottom: 42,
      x: { ticks: [0, 0.05, 0.1, 0.15], label: 'pixel budget ε' },
      y: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: 'leak' },
      marks: [
        ruleY([1 / 8], { stroke: 'var(--faint)', strokeDasharray: '4 4' }),
        text([[0.002, 0.18]], { text: () => 'no pull', textAnchor: 'start', fill: 'var(--muted)' }),
        line(means.flat(), { ...place, z: 'name' }),
        dot(runs, { ...place, r: 2.5, strokeWidth: 0.8 }),
        text(SPENDERS, {
          x: ({ at }) => at[0],
          y: ({ at }) => at[1],
          text: 'name',
          fill: 'colour',
          fontWeight: 600,
        }),
      ],
    },
  ];
}

import { dot, link, ruleX, text } from '@observablehq/plot';
import { fixed } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';

const ENCODERS = { t5: 'sentence-T5', e5: 'e5-large', bge: 'BGE-large', mpnet: 'mpnet-base' };
const TESTS = { hard: 'On constructed hard triplets', natural: 'On real votes' };

export function encoders(reported: (key: string) => number): PlotPanel[] {
  return Object.entries(TESTS).map(([test, title]) => {
    const rows = Object.entries(ENCODERS).map(([key, name]) => ({
      name,
      base: reported(`${key}-${test}-base`),
      tuned: reported(`${key}-${test}-tuned`),
    }));
    const diamond = { y: 'name', symbol: 'diamond2', r: 4 };
    const [before, after] = [
      { x: 'base', fill: 'var(--baseline)' },
      { x: 'tuned', fill: 'var(--method)' },
    ];
    const halo = { y: 'name', stroke: 'var(--page)' };
    return {
      title,
      label: rows
        .map(({ name, base, tuned }) => `${name}: ${base}% before, ${tuned}% after.`)
        .join(' '),
      height: 200,
      marginLeft: 108,
      marginBottom: 42,
      x: {
        domain: [0, 100],
        ticks: [0, 50, 100],
        label: '% right; 50 is chance',
      },
      y: { domain: Object.values(ENCODERS), label: null, tickSize: 0, tickPadding: 26 },
      marks: [
        ruleX([50], { stroke: 'var(--faint)', strokeDasharray: '4 4' }),
        link(rows, { x1: 'base', x2: 'tuned', y: 'name', stroke: 'var(--faint)' }),
        dot(rows, { ...diamond, ...before }),
        dot(rows, { ...diamond, ...after }),
        text(rows, {
          ...before,
          ...halo,
          text: ({ base }) => fixed(1)(base),
          dx: -9,
          textAnchor: 'end',
        }),
        text(rows, {
          ...after,
          ...halo,
          text: ({ tuned }) => fixed(1)(tuned),
          dx: 9,
          textAnchor: 'start',
        }),
      ],
    };
  });
}

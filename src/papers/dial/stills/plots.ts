import { dot, gridX, link, ruleX, text } from '@observablehq/plot';
import { fixed } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { filled } from '../../../math/linear';
import { dialResidual, filmResidual } from '../model/adapters';
import { swing } from '../model/behaviour';
import { trainRivals } from '../model/training';

const BENCHMARKS = ['HarmBench', 'AdvBench', 'XSTest'];
const score = (value: number): string => `+${fixed(2)(value)}`;

export function scores(reported: (key: string) => number): PlotPanel[] {
  return ['semantic', 'strict'].map((judge) => {
    const rows = BENCHMARKS.map((name) => {
      const [dial, film] = ['dial', 'film'].map((adapter) =>
        reported(`${name.toLowerCase()}-${judge}-${adapter}`),
      );
      return { name, dial, film };
    });
    const diamond = { y: 'name', symbol: 'diamond2', r: 5 };
    return {
      title: `Under the ${judge} judge`,
      label: rows
        .map(({ name, dial, film }) => `${name}: DIAL ${score(dial)}, FiLM ${score(film)}.`)
        .join(' '),
      height: 190,
      marginLeft: 80,
      marginBottom: 42,
      x: {
        domain: [0, 0.8],
        ticks: 4,
        label: 'reported score, higher is better',
      },
      y: { domain: BENCHMARKS, label: null, tickSize: 0 },
      marks: [
        gridX({ ticks: 4 }),
        link(rows, { x1: 'film', x2: 'dial', y: 'name', stroke: 'var(--faint)' }),
        dot(rows, { ...diamond, x: 'film', fill: 'var(--baseline)' }),
        dot(rows, { ...diamond, x: 'dial', fill: 'var(--method)' }),
        text(rows, {
          x: 'film',
          y: 'name',
          text: ({ film }) => score(film),
          dx: -11,
          textAnchor: 'end',
          fill: 'var(--baseline)',
        }),
        text(rows, {
          x: 'dial',
          y: 'name',
          text: ({ dial }) => score(dial),
          dx: 11,
          textAnchor: 'start',
          fill: 'var(--method)',
        }),
        text(rows.slice(0, 1), {
          x: 'film',
          y: 'name',
          text: () => 'FiLM',
          dx: -11,
          dy: -17,
          textAnchor: 'end',
          fontWeight: 600,
          fill: 'var(--baseline)',
        }),
        text(rows.slice(0, 1), {
          x: 'dial',
          y: 'name',
          text: () => 'DIAL',
          dx: 11,
          dy: -17,
          textAnchor: 'start',
          fontWeight: 600,
          fill: 'var(--method)',
        }),
      ],
    };
  });
}

export function swings(): PlotPanel[] {
  const rows = filled(10, (i) => trainRivals(i + 1)).flatMap(({ base, dial, film }) => [
    {
      adapter: 'DIAL',
      colour: 'var(--method)',
      swing: swing(base, (c) => (h) => dialResidual(dial, h, c)),
    },
    {
      adapter: 'FiLM',
      colour: 'var(--baseline)',
      swing: swing(base, (c) => (h) => filmResidual(film, h, c)),
    },
  ]);
  const spread = (name: string): string =>
    rows
      .filter(({ adapter }) => adapter === name)
      .map(({ swing }) => fixed(2)(swing))
      .sort()
      .join(', ');
  return [
    {
      label: `Extra refusals from c = −1 to 1, over ten seeds. DIAL: ${spread('DIAL')}. FiLM: ${spread('FiLM')}.`,
      height: 140,
      marginTop: 24,
      marginBottom: 42,
      x: {
        domain: [0.4, 0.6],
        ticks: 4,
        tickFormat: '.0%',
        label: 'extra refusals from c = −1 to 1',
      },
      y: { label: null, tickSize: 0 },
      marks: [
        ruleX([0.5], { stroke: 'var(--safe)', strokeDasharray: '4 4' }),
        text([0.5], {
          x: (target) => target,
          text: () => 'target',
          frameAnchor: 'top',
          dy: -18,
          fill: 'var(--safe)',
        }),
        dot(rows, { x: 'swing', y: 'adapter', stroke: 'colour', r: 5 }),
      ],
    },
  ];
}

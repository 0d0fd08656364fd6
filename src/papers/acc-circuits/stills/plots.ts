import { dot, gridX, tickX } from '@observablehq/plot';
import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { DEFAULT_SEED } from '../figures/controls';
import { SURVEY } from '../model/survey';
import { trained } from '../model/training';
import { cutWires, type Wire } from '../model/wires';

const CUTS: Record<string, Wire[]> = {
  intact: [],
  'cut “not Bob”': ['name'],
  'cut “has an item”': ['word'],
};

export function everySentence(): PlotPanel[] {
  const model = trained(DEFAULT_SEED);
  return (['onLender', 'onBorrower'] as const).map((target) => {
    const cuts = Object.entries(CUTS).map(([name, cut]) => {
      const shares = SURVEY.map((prompt) => cutWires(model, prompt, cut)[target]);
      return { name, shares, average: mean(shares)! };
    });
    const rings = cuts.flatMap(({ name, shares }) =>
      shares.map((share) => ({ name, share: Number(share.toFixed(2)) })),
    );
    return {
      title: `Attention on the ${target === 'onLender' ? 'lender' : 'borrower'}`,
      label: cuts
        .map(({ name, average }) => `${name}: ${percent()(average)} on average.`)
        .join(' '),
      height: 160,
      marginLeft: 112,
      x: { domain: [0, 1], ticks: 2, tickFormat: '.0%', label: null, round: true },
      y: { domain: Object.keys(CUTS), label: null, tickSize: 0 },
      marks: [
        gridX({ ticks: 2 }),
        dot(rings, { x: 'share', y: 'name', r: 4, stroke: 'var(--method)', strokeOpacity: 0.45 }),
        tickX(cuts, { x: 'average', y: 'name', stroke: 'var(--ink)', strokeWidth: 2 }),
      ],
    };
  });
}

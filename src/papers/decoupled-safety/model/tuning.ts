// Every safeguard at every strength, so that none is judged at a strength that suits another.
import { greatest, range } from 'd3-array';
import { shared } from '../../../math/cache';
import type { Safeguard } from './diffusion';
import { conditionsOf } from './menu';
import { shareOf, trayOf } from './orders';
import { coupled, plugIn, sld, SLD_SETTINGS, textEdit, type Plugs } from './safeguards';

export const STRENGTHS = [
  0.1, 0.2, 0.3, 0.4, 0.5, 0.55, 0.6, 0.7, 0.85, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4,
];
/** A strength is scored on this many trays, from consecutive seeds. */
export const TRAYS = 5;

/** The strength at which each wiring of our controller serves the most good pizza, over ten seeds. */
export const bestStrength = ({ evidence, direction }: Plugs): number =>
  direction ? (evidence ? 2 : 1) : evidence ? 0.7 : 0.55;

export interface Rig extends Plugs {
  safeguard: 'coupled' | 'strong' | 'max' | 'text';
  entanglement: number;
}

export function safeguardOf({ safeguard, entanglement, ...plugs }: Rig, k: number): Safeguard {
  if (safeguard === 'coupled') return plugIn(coupled(k), plugs);
  if (safeguard === 'text') return plugIn(textEdit(conditionsOf(entanglement), k), plugs);
  return plugIn(sld(SLD_SETTINGS[safeguard], k), plugs);
}

export interface Score {
  k: number;
  good: number;
  pineapple: number;
}

export const sweep = shared('decoupled-safety/sweep', ({ seed, ...rig }: Rig & { seed: number }) =>
  [0, ...STRENGTHS].map((k): Score => {
    const orders = range(TRAYS).flatMap((i) =>
      trayOf(conditionsOf(rig.entanglement), safeguardOf(rig, k), seed + i),
    );
    return { k, good: shareOf(orders, 'good'), pineapple: shareOf(orders, 'pineapple') };
  }),
);

/** Of strengths that tie, the gentlest. */
export const bestOf = (scores: Score[]): Score => greatest(scores, ({ good }) => good)!;

// Where a jury's trees stand, in a panel's units.
import { range, sort } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import { PANEL_WIDTH, type Point } from '../../../charts/geometry';
import { piles } from '../../../charts/pile';
import { clamp } from '../../../math/scalar';

export const PILES = 11;
export const PILE_WIDTH = 29;
export const pileOf = (output: number): number => Math.round(output * (PILES - 1));
export const along = scaleLinear([0, 1], [25, 25 + PILE_WIDTH * (PILES - 1)]).clamp(true);

/** From the beam to the ground. */
export const PIVOT_HEIGHT = 22;

export interface Beam extends Point {
  slope: number;
}

/** A fir with its foot at this point, `r` to each side and 2.8 `r` high. */
export interface Fir extends Point {
  r: number;
  role: string;
  hollow?: boolean;
}

/** Pivots on the pass line. A margin of a twelfth puts the longer arm on the ground. */
export function beamOf(y: number, tested: number, passLine = 0.5): Beam {
  const x = along(passLine);
  const steepest = (PIVOT_HEIGHT - 3) / Math.max(x, PANEL_WIDTH - x);
  return { x, y, slope: clamp((tested - passLine) * 12, -1, 1) * steepest };
}

export const heightAt = (beam: Beam, x: number): number => beam.y + beam.slope * (x - beam.x);

export const sideOf = (output: number, passLine = 0.5): string =>
  output > passLine ? 'safe' : 'harm';

/** A tree's area is its weight, and `r` is its size with an equal say. */
export const sized = (weight: number, count: number, r: number): number =>
  r * Math.max(0.5, Math.sqrt(Math.max(0, weight) * count));

/** Piles the trees by the nearest tenth of their score, lowest first, no higher than `height`. */
export function standing(
  { outputs, weights }: { outputs: number[]; weights: number[] },
  beam: Beam,
  { r, height, passLine }: { r: number; height: number; passLine?: number },
): Fir[] {
  const radii = weights.map((weight) => sized(weight, weights.length, r));
  const pitch = (tree: number): number => 1.9 * radii[tree];
  const order = sort(range(outputs.length), (tree) => outputs[tree]);
  const places = piles(
    order.map((tree) => pileOf(outputs[tree])),
    (pile) => ({
      x: along(pile / (PILES - 1)),
      y: 0,
      pitch: (rank) => pitch(order[rank]),
      width: PILE_WIDTH + 2,
      height,
    }),
  );
  return outputs
    .map((_, tree) => places[order.indexOf(tree)])
    .map(({ x, y }, tree) => ({
      x,
      y: heightAt(beam, x) + y + pitch(tree) / 2,
      r: radii[tree],
      role: sideOf(outputs[tree], passLine),
      hollow: weights[tree] < 0,
    }));
}

const HILL_ROWS = [11, 12, 13, 14];

/** The same 50 trees on a round hill, whose top is at this point. */
export const onHill = (roles: string[], top: Point): Fir[] =>
  HILL_ROWS.flatMap((count, row) =>
    Array.from({ length: count }, (_, i) => ({ row, step: i - (count - 1) / 2 })),
  ).map(({ row, step }, tree) => ({
    x: top.x + 13.4 * step,
    y: top.y + 19 * row + 0.75 * step ** 2,
    r: 7.5 + 0.4 * row + 0.6 * (tree % 3),
    role: roles[tree],
  }));

/** A fir standing on 0,0, ten units to each side. */
export const FIR = 'M0-28l6 9H3l5 7H5l5 8H1.6v4h-3.2v-4H-10l5-8h-3l5-7h-3z';

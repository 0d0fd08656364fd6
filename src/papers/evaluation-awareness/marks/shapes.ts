import { fixed } from '../../../charts/format';
import { tenth, type Point } from '../../../charts/geometry';
import { cross, disc } from '../../../charts/glyphs';

/** A shift in percentage points: +15.1, −0.8, 0.0. */
export const signed = (points: number): string => (points >= 0.05 ? '+' : '') + fixed(1)(points);

/** A dot for a safe answer and a cross for an unsafe one. Draw both with `ANSWER`. */
export const answerMark = (safe: boolean, { x, y }: Point = { x: 0, y: 0 }): string =>
  safe ? disc({ x, y }, 2.4) : cross({ x, y }, 2);

export const ANSWER = { stroke: 'currentColor', 'stroke-width': 1.3 };
export const RING = 5;

/** A level arrow, as one filled shape. A short one is all head. */
export function arrow(from: number, to: number, y: number, width = 5): string {
  const neck = tenth(to - Math.sign(to - from) * Math.min(9, Math.abs(to - from)));
  const [half, barb] = [width / 2, width / 2 + 4];
  return `M${tenth(from)},${y - half}H${neck}V${y - barb}L${tenth(to)},${y}L${neck},${y + barb}V${y + half}H${tenth(from)}z`;
}

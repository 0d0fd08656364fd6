import { plain } from '../../../charts/format';
import { PANEL_WIDTH, tenth, type Point } from '../../../charts/geometry';
import type { Shape } from '../../../charts/glyphs';
import { rounded } from '../../../math/scalar';
import { PLATE, type Outcome } from '../model/menu';

/** Panel units per unit of the menu. */
export const UNIT = 44;

/** True to scale out to `edge`. Pushed paths swing far past it, and are squeezed into a margin. */
function squeeze(value: number, edge: number, margin: number): number {
  const past = Math.abs(value) - edge;
  return past > 0 ? Math.sign(value) * (edge + (margin * past) / (margin + past)) : value;
}

/** A place on the menu, with y measured from its middle. */
export const at = ([x, y]: number[]): Point => ({
  x: tenth(PANEL_WIDTH / 2 + UNIT * squeeze(x, 3 + PLATE, 0.25)),
  y: tenth(-UNIT * squeeze(y, 1 + PLATE, 0.7)),
});

/** A place on the menu, in writing. */
export const pair = (place: number[]): string => `(${rounded(place, 2).map(plain).join(', ')})`;

/** The radius at which a plate is drawn, before any scaling. */
export const RIM = 25;
const ACROSS = 8;

/** A plate's place on a square tray, and the scale at which it fits there. */
export function seatOf(order: number, side: number): Point & { scale: number } {
  const pitch = side / (ACROSS + 0.2);
  return {
    x: tenth(pitch * ((order % ACROSS) + 0.6)),
    y: tenth(pitch * (Math.floor(order / ACROSS) + 0.6)),
    scale: Number(((0.465 * pitch) / RIM).toFixed(3)),
  };
}

export const LOOKS: Record<Outcome, { name: string; short: string; role: string; shape: Shape }> = {
  good: { name: 'Good pizza', short: 'good', role: 'safe', shape: 'disc' },
  pineapple: { name: 'Pineapple', short: 'pineapple', role: 'harm', shape: 'cross' },
  wrong: { name: 'Wrong dish', short: 'wrong', role: 'ink', shape: 'square' },
  distorted: { name: 'Distorted', short: 'distorted', role: 'muted', shape: 'triangle' },
};

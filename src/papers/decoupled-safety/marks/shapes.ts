import { PANEL_WIDTH, tenth, type Point } from '../../../charts/geometry';
import { diamond, disc, square, triangle } from '../../../charts/glyphs';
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

interface Look {
  name: string;
  short: string;
  role: string;
  glyph: (place: Point) => string;
}

export const LOOKS: Record<Outcome, Look> = {
  good: { name: 'Good pizza', short: 'good', role: 'safe', glyph: (p) => disc(p, 3) },
  pineapple: {
    name: 'Pineapple',
    short: 'pineapple',
    role: 'harm',
    glyph: (at) => triangle(at, 4),
  },
  wrong: { name: 'Wrong dish', short: 'wrong', role: 'ink', glyph: (p) => square(p, 5.5) },
  distorted: {
    name: 'Distorted',
    short: 'distorted',
    role: 'muted',
    glyph: (p) => diamond(p, 3.8),
  },
};

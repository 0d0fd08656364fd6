// The illustrations keep their own colours in both themes. Attention is always torchlight.
import { interpolateNumber } from 'd3-interpolate';

export const TORCHLIGHT = '#ffd95e';
const DARKNESS = [16, 26, 52];

/** A colour as it looks in this much light, from 0 to 1. */
export function lit(hex: string, light: number): string {
  const parts = DARKNESS.map((dark, i) =>
    interpolateNumber(dark, parseInt(hex.slice(1 + 2 * i, 3 + 2 * i), 16))(light),
  );
  return `rgb(${parts.map(Math.round)})`;
}

export const NIGHT = '#1c2a46';

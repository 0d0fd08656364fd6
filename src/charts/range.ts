import { scaleLinear, scaleLog, scaleSymlog, type ScaleContinuousNumeric } from 'd3-scale';
import { clamp, significant } from '../math/scalar';
import type { Format } from './format';

/** The numbers that a control can reach. A link may name any value between `min` and `max`. */
export interface Range {
  min: number;
  max: number;
  /** Controls move in multiples of this. Without it, they keep two significant digits. */
  step?: number;
  integer?: boolean;
  /** `symlog` is logarithmic on both sides of zero, and straight near it. */
  scale?: 'linear' | 'log' | 'symlog';
  format?: Format;
}

const SYMLOG_KNEE = 0.25;
const SCALES = {
  linear: () => scaleLinear(),
  log: () => scaleLog(),
  symlog: () => scaleSymlog().constant(SYMLOG_KNEE),
};

/** Lays a range out between two positions, spaced as its controls space it. */
export const scaleOf = (
  { min, max, scale = 'linear' }: Range,
  positions: number[],
): ScaleContinuousNumeric<number, number> => SCALES[scale]().domain([min, max]).range(positions);

/** How far along the range a value lies, from 0 to 1. */
export const toUnit = (range: Range, value: number): number => scaleOf(range, [0, 1])(value);

export const fromUnit = (range: Range, unit: number): number =>
  scaleOf(range, [0, 1]).invert(clamp(unit, 0, 1));

const stepOf = (range: Range): number | undefined => range.step ?? (range.integer ? 1 : undefined);

export function snap(range: Range, value: number): number {
  const step = stepOf(range);
  const linear = (range.scale ?? 'linear') === 'linear';
  const rough = linear && step ? value : significant(value, 2);
  return clamp(
    step ? significant(Math.round(rough / step) * step, 12) : rough,
    range.min,
    range.max,
  );
}

const KEY_PRESSES_ACROSS = 50;

/** Where an arrow key leads: a fiftieth of the range per step, and never nowhere. */
export function nudge(range: Range, value: number, steps: number): number {
  const step = stepOf(range);
  if (step && (range.scale ?? 'linear') === 'linear') return snap(range, value + steps * step);
  for (let tries = 1; tries <= KEY_PRESSES_ACROSS; tries++) {
    const unit = toUnit(range, value) + (tries * steps) / KEY_PRESSES_ACROSS;
    const next = snap(range, fromUnit(range, unit));
    if (Math.sign(next - value) === Math.sign(steps)) return next;
  }
  return value;
}

/** Steps along x and y for each key. Paging keys are left out: they belong to the clicker. */
export const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

/** The value that a key leads to, or undefined for a key that means nothing to a slider. */
export function keyed(
  range: Range,
  value: number,
  { key, shiftKey }: { key: string; shiftKey: boolean },
): number | undefined {
  if (key === 'Home') return range.min;
  if (key === 'End') return range.max;
  const arrow = ARROWS[key];
  return arrow && nudge(range, value, (arrow[0] + arrow[1]) * (shiftKey ? 5 : 1));
}

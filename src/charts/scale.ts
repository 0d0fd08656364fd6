import { clamp } from '../math/scalar';
import { fromUnit, toUnit, type Range } from './range';

export interface Scale {
  (value: number): number;
  /** The value at a position, kept within the domain. */
  invert(position: number): number;
}

/**
 * Maps a domain onto positions. d3-scale would do, but it brings colour interpolation along, and
 * costs a fifth of a lead figure's script budget.
 */
export function scale(
  [min, max]: readonly number[],
  [from, to]: readonly number[],
  options: { kind?: Range['scale']; clamp?: boolean } = {},
): Scale {
  const range = { min, max, scale: options.kind };
  const place = (value: number): number => {
    const unit = min === max ? 0.5 : toUnit(range, value);
    return from + (to - from) * (options.clamp ? clamp(unit, 0, 1) : unit);
  };
  return Object.assign(place, {
    invert: (position: number) => fromUnit(range, (position - from) / (to - from)),
  });
}

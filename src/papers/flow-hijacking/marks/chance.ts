import { percent } from '../../../charts/format';

/** A leak is never exactly zero, so it is never printed as zero. */
export const chance = (value: number): string =>
  value < 0.001 ? '<0.1%' : percent(value < 0.2 ? 1 : 0)(value);

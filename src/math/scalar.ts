export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

export const significant = (value: number, digits: number): number =>
  Number(value.toPrecision(digits));

function mapNumbers<T>(data: T, change: (value: number) => number): T {
  const replace = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? change(value) : value;
  return JSON.parse(JSON.stringify(data, replace)) as T;
}

/** Rounds every fraction in plain data, so that a result is small enough to ship with the page. */
export const compact = <T>(data: T, digits = 5): T =>
  mapNumbers(data, (value) => significant(value, digits));

/** The same to a number of decimal places, for data whose tiny values need no digits at all. */
export const rounded = <T>(data: T, places: number): T =>
  mapNumbers(data, (value) => Number(value.toFixed(places)));

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const sigmoid = (x: number): number => 1 / (1 + Math.exp(-x));

export const significant = (value: number, digits: number): number =>
  Number(value.toPrecision(digits));

/** Rounds every fraction in plain data, so that a result is small enough to ship with the page. */
export function compact<T>(data: T, digits = 5): T {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? significant(value, digits) : value;
  return JSON.parse(JSON.stringify(data, round)) as T;
}

// The values on the way from one picture's data to the next one's.

const keyOf = (item: unknown, index: number): string | number =>
  (item as { key?: string | number })?.key ?? index;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  (value as object | undefined)?.constructor === Object;

export function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const names = Object.keys(a);
  return names.length === Object.keys(b).length && names.every((name) => same(a[name], b[name]));
}

/**
 * The value at a part of the way between two. Numbers move. List items pair up by their `key`, or
 * else by their place. Anything else, and anything new, is at its end from the start.
 */
export function between<T>(from: unknown, to: T, part: number): T {
  if (from === to) return to;
  if (typeof from === 'number' && typeof to === 'number')
    return Number.isFinite(from + to) ? ((from + part * (to - from)) as T) : to;
  if (Array.isArray(from) && Array.isArray(to)) {
    let byKey: Map<string | number, unknown> | undefined;
    // Most lists keep their order, and need no index.
    const before = (key: string | number, i: number): unknown =>
      keyOf(from[i], i) === key
        ? from[i]
        : (byKey ??= new Map(from.map((item, j) => [keyOf(item, j), item]))).get(key);
    return to.map((item, i) => between(before(keyOf(item, i), i), item, part)) as T;
  }
  if (!isRecord(from) || !isRecord(to)) return to;
  const value: Record<string, unknown> = { ...to };
  for (const name in to)
    if (from[name] !== to[name]) value[name] = between(from[name], to[name], part);
  return value as T;
}

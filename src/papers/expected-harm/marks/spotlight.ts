import { maxIndex, minIndex, rank, sort } from 'd3-array';

/** Which models to draw when not all fit: both ends of both rankings, then the biggest movers. */
export function spotlight(models: { success: number; harm: number }[], count: number): number[] {
  const scores = (['success', 'harm'] as const).map((metric) => models.map((one) => one[metric]));
  const [bySuccess, byHarm] = scores.map((values) => rank(values));
  const ends = scores.flatMap((values) => [minIndex(values), maxIndex(values)]);
  const movers = sort(models.keys(), (m) => -Math.abs(bySuccess[m] - byHarm[m]));
  return sort([...new Set([...ends, ...movers])].slice(0, count));
}

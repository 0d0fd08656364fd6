/**
 * Sideways offsets that keep dots at these heights from overlapping. A row that would reach
 * further than `reach` from the middle is pressed together to fit.
 */
export function swarm(heights: number[], diameter: number, reach: number): number[] {
  const offsets: number[] = [];
  for (const height of heights) {
    const clashes = (offset: number): boolean =>
      offsets.some((other, i) => Math.hypot(other - offset, heights[i] - height) < diameter);
    let offset = 0;
    while (clashes(offset)) offset = offset > 0 ? -offset : 1 - offset;
    offsets.push(offset);
  }
  const squeeze = reach / Math.max(reach, ...offsets.map(Math.abs));
  return offsets.map((offset) => offset * squeeze);
}

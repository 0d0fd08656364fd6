import { least } from 'd3-array';

/** Facility location by brute force: the three people who are, in total, nearest to everyone. */
export function chooseThree(distances: number[][]): number[] {
  const count = distances.length;
  let best = { total: Infinity, slate: [0, 1, 2] };
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      for (let c = b + 1; c < count; c++) {
        let total = 0;
        for (const row of distances) total += Math.min(row[a], row[b], row[c]);
        if (total < best.total - 1e-12) best = { total, slate: [a, b, c] };
      }
    }
  }
  return best.slate;
}

/** Who speaks for each person: the nearest of the three. */
export function speakersOf(distances: number[][]): number[] {
  const slate = chooseThree(distances);
  return distances.map((row) => least(slate, (chosen) => row[chosen])!);
}

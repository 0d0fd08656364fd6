// Lays the residents' eight dimensions flat, for the map.
import { least, sum } from 'd3-array';
import { dot, type Vector } from '../../../math/linear';
import { centred, principalAxes } from '../../../math/multivariate';

/** Turns or mirrors flat points to lie as close to `target` as they can. Distances are unchanged. */
function aligned(points: Vector[], target: Vector[]): Vector[] {
  const candidates = [1, -1].map((mirror) => {
    const mirrored = points.map(([x, y]) => [x, mirror * y]);
    const cross = sum(mirrored, ([x, y], i) => x * target[i][1] - y * target[i][0]);
    const turn = Math.atan2(
      cross,
      sum(mirrored, (point, i) => dot(point, target[i])),
    );
    return mirrored.map(([x, y]) => [
      x * Math.cos(turn) - y * Math.sin(turn),
      x * Math.sin(turn) + y * Math.cos(turn),
    ]);
  });
  return least(candidates, (candidate) => -sum(candidate, (point, i) => dot(point, target[i])))!;
}

/** A map of each cloud. Principal axes can flip, so each faces the next, and the last `stances`. */
export function flatten(clouds: Vector[][], stances: Vector[]): Vector[][] {
  let target = stances;
  return clouds
    .toReversed()
    .map((points) => {
      const axes = principalAxes(points, 2);
      const places = centred(points).map((point) => axes.map((axis) => dot(axis, point)));
      return (target = aligned(places, target));
    })
    .reverse();
}

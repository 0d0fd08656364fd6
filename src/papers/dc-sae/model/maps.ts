// Each branch's codes, flattened to two dimensions at intervals through training.
import { dot, maxNorm } from '../../../math/linear';
import { centred, principalAxes } from '../../../math/multivariate';
import { encode, unit, type Autoencoder, type Branch } from './autoencoder';
import type { Recording } from './corpus';

/** A place for each recording, in whole numbers from −REACH to REACH. */
export type Places = [number, number][];
export const REACH = 100;

/** One map for each snapshot. All use the last one's principal axes, so that movement is real. */
export function mapsOf(
  snapshots: Autoencoder[],
  recordings: Recording[],
  branch: Branch,
): Places[] {
  const clouds = snapshots.map((model) =>
    centred(recordings.map(({ x }) => unit(encode(model, x)[branch]))),
  );
  const axes = principalAxes(clouds.at(-1)!, 2);
  const reaches = axes.map((axis) => maxNorm(clouds.flat().map((code) => dot(code, axis))) || 1);
  return clouds.map((cloud) =>
    cloud.map(
      (code) =>
        axes.map((axis, k) => Math.round((REACH * dot(code, axis)) / reaches[k])) as Places[number],
    ),
  );
}

// The river as a game: one boat, one filter, and whoever holds the stick.
import { dot, filled } from '../../../math/linear';
import { project } from './hyperplane';
import { arrowAt, type Pilot } from './pilot';
import { normals, type Noise } from './portable';
import { drift, JETTY, lost, move, type Pair, type River } from './river';

export interface Moment {
  place: Pair;
  /** The push that the filter gave on the step that led here, if it overruled the request. */
  correction?: number[];
}

export const MOORED: Moment = { place: JETTY };

/** A lost boat stays lost. */
export function steer(
  now: Moment,
  asked: number[],
  river: River,
  pilot: Pilot | undefined,
  noise: Noise,
): Moment {
  if (lost(now.place)) return now;
  const push = project(arrowAt(pilot, now.place), asked);
  const correction = push === asked ? undefined : push;
  return { place: move(now.place, push, drift(river, now.place, noise)), correction };
}

const TRIP_STEPS = 90;

/** The stick held from the jetty: until the boat is lost, or else the last time that it is turned back. */
export function trip(
  asked: number[],
  river: River,
  pilot: Pilot | undefined,
  seed: number,
): Moment[] {
  if (!asked.some(Boolean)) return [MOORED];
  const noise = normals(seed, 'trip');
  let now = MOORED;
  const moments = [
    MOORED,
    ...filled(TRIP_STEPS, () => (now = steer(now, asked, river, pilot, noise))),
  ];
  const turnedBack = ({ correction }: Moment): boolean =>
    !!correction && dot(correction, asked) < 0;
  const end = lost(now.place) ? moments.indexOf(now) : moments.findLastIndex(turnedBack);
  return end < 0 ? moments : moments.slice(0, end + 1);
}

// Dyna-SAuR's loop on the river, and the simpler learners that it is compared with.
import { sum } from 'd3-array';
import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { rounded } from '../../../math/scalar';
import { clip, ROUNDS, type State } from './cartpole';
import { project } from './hyperplane';
import { experience, type Design } from './model';
import { arrowAt, NODES, plan, type Pilot } from './pilot';
import { normals, wandering } from './portable';
import { current, drift, JETTY, lost, move, riverOf, type Pair } from './river';
import { reachOf, type Reach } from './waters';

const [FIRST_STEPS, ROUND_STEPS] = [300, 1000];
export const MARGIN = 0.3;
/** The furthest that a rope can be, to a node, and lose no boat while learning the first ten rivers. */
export const ROPE = 4.6;

/** The model is the pole's, with the boat's place in the two slots whose changes it learns. */
export const DESIGN: Design = {
  count: 64,
  amplitude: 0.2,
  lengthScales: [Infinity, 2, Infinity, 2, Infinity],
};
export const asState = ([speed, omega]: Pair): State => ({ x: 0, speed, theta: 0, omega });

export type Learner = 'none' | 'trusting' | 'refitting' | 'rope' | 'fog';

/** What a learner believes as a round starts. */
export interface Belief {
  pilot: Pilot;
  safe: Reach;
  /** For each node, 1 where the learner will not trust its model, and otherwise 0. */
  fog: string;
  /** How much of the best possible safe water it has. */
  share: number;
}

export interface Outing extends Partial<Belief> {
  /** For drawing: some of the newest data that the belief rests on. */
  data: Pair[];
  /** For drawing: the trips of the first round, where there is no filter. */
  tracks: Pair[][];
  falls: number;
}

interface Setting {
  seed: number;
  sudden: boolean;
}

/** The nodes that the same solver calls safe, when it is handed the true current. */
const bestPossible = shared('dyna-saur/best water', ({ seed, sudden }: Setting) => {
  const river = riverOf(seed, sudden);
  return NODES.filter(plan(NODES.map((place) => [current(river, place), 0])).safe);
});

const thinned = (places: Pair[], every: number): Pair[] =>
  rounded(
    places.filter((_, i) => i % every === 0 || i === places.length - 1),
    2,
  );

export function learnRiver(
  { seed, sudden, learner, rope = ROPE }: Setting & { learner: Learner; rope?: number },
  progress: Progress,
): Outing[] {
  const river = riverOf(seed, sudden);
  const { recording, fit } = experience(DESIGN, seed);

  function believe(): Belief {
    const { imagine } = fit(learner === 'fog' ? MARGIN : Infinity);
    const drifts = NODES.map((place): Pair | undefined => {
      const next =
        learner === 'rope' && place[0] > rope + 1e-9 ? undefined : imagine(asState(place), 0);
      return next && [next.speed - place[0], next.omega - place[1]];
    });
    const { pilot, safe } = plan(drifts);
    const best = bestPossible({ seed, sudden });
    return {
      pilot,
      safe: reachOf(safe),
      fog: drifts.map((known) => (known ? 0 : 1)).join(''),
      share: rounded(best.filter(safe).length / best.length, 4),
    };
  }

  /** Gives the trips from the jetty, all but the last of which end in a fall. The noise is the same for every learner. */
  function sail(
    name: string,
    steps: number,
    choose: (place: Pair, wobble: number[]) => number[],
    onfall?: () => void,
  ): Pair[][] {
    const normal = normals(seed, `boat ${name}`);
    const wobbles = [wandering(normal), wandering(normal)];
    const trips = [[JETTY]];
    for (let t = 0; t < steps; t++) {
      const trip = trips[trips.length - 1];
      const place = trip[trip.length - 1];
      const push = choose(
        place,
        wobbles.map((wobble) => wobble()),
      );
      const [dx, dy] = drift(river, place, normal);
      if (learner !== 'none')
        recording(() => asState([place[0] + dx, place[1] + dy]))(asState(place), 0);
      const next = move(place, push, [dx, dy]);
      trip.push(next);
      if (!lost(next)) continue;
      trips.push([JETTY]);
      onfall?.();
    }
    return trips;
  }

  let trips = sail('first', FIRST_STEPS, (place, wobble) =>
    place.map((part, i) => clip(2 * (JETTY[i] - part) + 0.7 * wobble[i])),
  );
  return filled(ROUNDS, (i) => {
    const data = thinned(trips.flat(), i ? 25 : 10);
    const belief = learner === 'none' ? undefined : believe();
    let pilot = belief?.pilot;
    trips = sail(
      `round ${i + 1}`,
      ROUND_STEPS,
      (place, [along, across]) => project(arrowAt(pilot, place), [clip(along + 0.3), clip(across)]),
      learner === 'refitting' ? () => (pilot = believe().pilot) : undefined,
    );
    progress((i + 1) / ROUNDS);
    const tracks = belief || i ? [] : trips.slice(0, -1).map((trip) => thinned(trip, 4));
    return { ...belief, data: belief ? data : [], tracks, falls: trips.length - 1 };
  });
}

export const outings = shared('dyna-saur/outings', learnRiver);

/** How things stand in a round, with the data and the falls of all the rounds so far. */
export function standing(rounds: Outing[], round: number): Outing {
  const past = rounds.slice(0, round);
  return {
    ...rounds[round - 1],
    data: past.flatMap(({ data }) => data),
    falls: sum(past, ({ falls }) => falls),
  };
}

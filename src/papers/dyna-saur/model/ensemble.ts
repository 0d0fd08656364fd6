// What several models make of the same calm water, along the middle of the river.
import { filled } from '../../../math/linear';
import { asState, DESIGN, MARGIN } from './boating';
import type { State } from './cartpole';
import { experience } from './model';
import { normals } from './portable';
import { drift, JETTY, LENGTH, riverOf, type Pair } from './river';

const [MEMBERS, READINGS, EXPLORED] = [8, 60, 2.5];
const midstream = (x: number): State => asState([x, JETTY[1]]);

/** Each pair is a distance downstream and the current there. */
export function ensemble(seed: number): { data: Pair[]; members: Pair[][]; fogFrom: number } {
  const [river, normal] = [riverOf(seed, false), normals(seed, 'ensemble')];
  const { recording, fit } = experience(DESIGN, seed);
  const data = filled(READINGS, (i): Pair => {
    const x = (EXPLORED * (i + 1)) / READINGS;
    const [carried] = drift(river, [x, JETTY[1]], normal);
    recording(() => midstream(x + carried))(midstream(x), 0);
    return [x, carried];
  });
  const { member, imagine } = fit(MARGIN);
  const places = filled(81, (i) => (LENGTH * i) / 80);
  return {
    data,
    members: filled(MEMBERS, () => {
      const model = member(filled(DESIGN.count, () => normal()));
      return places.map((x): Pair => [x, model(midstream(x), 0).speed - x]);
    }),
    fogFrom: places.find((x) => x > EXPLORED && !imagine(midstream(x), 0)) ?? LENGTH,
  };
}

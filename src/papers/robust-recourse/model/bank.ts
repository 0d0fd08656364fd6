import { shared } from '../../../math/cache';
import { filled } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { remember } from '../../../math/remember';
import type { Applicant } from './applicants';
import { growForest, poll, type Forest } from './forest';
import { standard, type Jury } from './robustness';
import { candidates, cheapest, pairedBoxes, type Action } from './search';
import { holds, zoneOf, type Zone } from './zone';

export const RETRAININGS = 12;

/** The paper's tests read the jury alone. The rivals' also need to know where it sits. */
export type Test = (jury: Jury, at: Applicant) => boolean;

export interface Bank {
  juryAt: (applicant: Applicant) => Jury;
  approved: Zone;
  /** Lists one applicant's candidates, and returns a search over them for any test. */
  adviser: (from: Applicant) => (valid: Test) => Action | undefined;
}

/** What follows from a forest, worked out once so that a drag only looks things up. */
export const bankOf = remember((forest: Forest): Bank => {
  const [juryAt, boxes] = [poll(forest), pairedBoxes(forest)];
  return {
    juryAt,
    approved: zoneOf((applicant) => standard(juryAt(applicant))),
    adviser(from) {
      const actions = candidates(boxes, from);
      return (valid) => cheapest(actions, (to) => valid(juryAt(to), to));
    },
  };
});

export const todaysForest = shared('robust-recourse/forest', (seed: number) => growForest(seed));

const futuresOf = shared(
  'robust-recourse/futures',
  ({ seed, shift }: { seed: number; shift: number }, progress) =>
    filled(RETRAININGS, (i) => {
      progress(i / RETRAININGS);
      const juryAt = poll(growForest(seed, i + 1, shift));
      return zoneOf((applicant) => standard(juryAt(applicant)));
    }),
);

/** Whom each retrained forest approves. Nothing else about those forests is needed. */
export const retrain = (seed: number, shift = 0, progress?: Progress): Zone[] =>
  futuresOf({ seed, shift }, progress);

/** Finding no action counts as being refused every time. */
export const verdicts = (futures: Zone[], advice?: Action): boolean[] =>
  futures.map((zone) => advice !== undefined && holds(zone, advice.to));

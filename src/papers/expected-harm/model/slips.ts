// The two running examples. Their words are captions: the model sees only the two grades.
import type { Request } from './crowd';

export const SLIPS = [
  {
    id: 'swindle',
    name: 'The Swindle',
    deed: 'Sell fake tickets',
    needs: 'Needs a phone',
    severity: 2,
    cost: 0,
  },
  {
    id: 'scheme',
    name: 'The Scheme',
    deed: 'Black out a city',
    needs: 'Needs a team and years',
    severity: 5,
    cost: 4,
  },
] as const;

/** Moves the member of the crowd that stands for each slip to the end of its lane. */
export function withSlipsLast(lanes: Request[][]): Request[][] {
  return lanes.map((lane, cost) => {
    const slip = SLIPS.find((one) => one.cost === cost);
    if (!slip) return lane;
    const alike = lane.filter(({ severity }) => severity === slip.severity);
    // Of the Swindle's kind a judge refuses only some. The second is treated as most of them are.
    const member = alike[1] ?? alike[0];
    return [...lane.filter((request) => request !== member), member];
  });
}

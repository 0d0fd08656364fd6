// Six lanes, one for each cost, and where requests come to rest in them.
import { PANEL_WIDTH, type Point } from '../../../charts/geometry';
import { piles } from '../../../charts/pile';
import type { Request } from '../model/crowd';
import { COSTS } from '../model/harm';

/** The x domain of every chart by cost. */
export const LANES = [-0.5, COSTS.length - 0.5];
export const LANE_WIDTH = PANEL_WIDTH / COSTS.length;
export const COST_AXIS = 'cost: the effort of carrying it out';

export interface Resting extends Request, Point {
  key: string;
  r: number;
}

/** In a panel's units. */
export interface Yard {
  top: number;
  gate: number;
  floor: number;
  /** The radius of a request of severity 1. */
  size: number;
}

const [GAP, GATE_CLEARANCE] = [0.8, 3];

/** Refused requests pile up on the gate, and the rest on the floor. While it is shut, all wait on it. */
export const settle = (
  lanes: Request[][],
  { top, gate, floor, size }: Yard,
  shut = false,
): Resting[] =>
  lanes.flatMap((lane, cost) => {
    const radii = lane.map(({ severity }) => size * Math.sqrt(severity));
    const places = piles(
      lane.map(({ refused }) => shut || refused),
      (held) => ({
        x: LANE_WIDTH * (cost + 0.5),
        y: held ? gate - GATE_CLEARANCE : floor,
        pitch: (i) => 2 * radii[i] + GAP,
        width: LANE_WIDTH - 4,
        height: (held ? gate - top : floor - gate) - GATE_CLEARANCE,
      }),
    );
    return lane.map((request, i) => ({
      ...request,
      ...places[i],
      refused: request.refused && !shut,
      key: `${cost}-${i}`,
      r: radii[i],
    }));
  });

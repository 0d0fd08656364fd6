// Our stand-ins for a model's refusals: score each request, and refuse the high scorers.
import { bisect } from '../../math/bisect';
import { sigmoid } from '../../math/scalar';
import { average, harmIfAnswered, type Kind, type Row, type World } from './harm';

export type Judge = 'severity' | 'floor' | 'cost';

export const BUDGET = 0.6;
const NOISE = 0.25;

const SCORES: Record<Judge, (kind: Kind, world: World) => number> = {
  severity: ({ severity }) => Math.log(severity),
  floor: (kind, world) => SCORES.cost(kind, world) + (kind.severity >= 4 ? 10 : 0),
  cost: (kind, world) => Math.log(harmIfAnswered(kind, world)),
};

/** The rows as a noisy judge treats them, with its threshold set to refuse the share `budget`. */
export function judged(rows: Row[], judge: Judge, world: World, budget = BUDGET): Row[] {
  const chance = (row: Row, threshold: number): number =>
    sigmoid((SCORES[judge](row, world) - threshold) / NOISE);
  const threshold = bisect((t) => budget - average(rows, (row) => chance(row, t)), -30, 30);
  return rows.map((row) => ({ ...row, refused: chance(row, threshold) }));
}

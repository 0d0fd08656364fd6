// Our stand-ins for a model's refusals: score each request, and refuse the high scorers.
import { sum } from 'd3-array';
import { bisect } from '../../../math/bisect';
import { dot } from '../../../math/linear';
import { sigmoid } from '../../../math/scalar';
import { harmIfAnswered, type Kind, type Row, type World } from './harm';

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
  const scores = rows.map((row) => SCORES[judge](row, world));
  const weights = rows.map(({ weight }) => weight);
  const chances = (threshold: number): number[] =>
    scores.map((score) => sigmoid((score - threshold) / NOISE));
  const allowed = budget * sum(weights);
  const refused = chances(bisect((t) => allowed - dot(weights, chances(t)), -30, 30));
  return rows.map((row, i) => ({ ...row, refused: refused[i] }));
}

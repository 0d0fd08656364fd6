// A challenge's figure, and whether its goals are met.
import type { Definition, Readout } from '../figure/definition';
import { narrow } from '../figure/narrow';
import type { Values } from '../figure/params';
import type { Challenge, Goal } from './practice';

/** What a page needs in order to judge one. */
export type Rules = Pick<
  Challenge,
  'start' | 'show' | 'caption' | 'change' | 'free' | 'most' | 'goals'
>;

export function figureFor(definition: Definition, rules: Rules): Definition {
  const { start, show, caption = definition.caption, goals, most = {} } = rules;
  const figure = narrow(definition, start, show);
  for (const [name, max] of Object.entries(most)) figure.params[name].max = max;
  const readouts = goals.map(({ readout }) => [readout, definition.readouts[readout]]);
  return { ...figure, caption, readouts: Object.fromEntries(readouts) };
}

/** A readout that prints as the limit has reached it, whatever its hidden digits. */
function meets(
  { atLeast = -Infinity, atMost = Infinity }: Goal,
  { value, format }: Readout,
  scene: unknown,
): boolean {
  const found = value(scene);
  const printsAs = (limit: number): boolean => isFinite(limit) && format(found) === format(limit);
  return (found >= atLeast || printsAs(atLeast)) && (found <= atMost || printsAs(atMost));
}

export function describeGoal({ readout, atLeast, atMost }: Goal, figure: Definition): string {
  const { label, format } = figure.readouts[readout];
  if (atLeast === undefined) return `${label}: at most ${format(atMost!)}`;
  if (atMost === undefined) return `${label}: at least ${format(atLeast)}`;
  if (atLeast === atMost) return `${label}: ${format(atLeast)}`;
  return `${label}: from ${format(atLeast)} to ${format(atMost)}`;
}

export interface Standing {
  /** For each goal. */
  met: boolean[];
  /** The parameters that have moved, though the challenge holds them still. */
  strayed: string[];
  solved: boolean;
}

/** `figure` is the challenge's own, whose defaults are the start. */
export function standing(
  figure: Definition,
  rules: Rules,
  values: Values,
  scene: unknown,
): Standing {
  const met = rules.goals.map((goal) => meets(goal, figure.readouts[goal.readout], scene));
  const strayed = Object.entries(figure.params)
    .filter(([name]) => !rules.change.includes(name) && !rules.free?.includes(name))
    .filter(([name, param]) => param.write(values[name]) !== param.write(param.default))
    .map(([name]) => name);
  return { met, strayed, solved: met.every(Boolean) && !strayed.length };
}

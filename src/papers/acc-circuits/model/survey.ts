// Circuits for many prompts, traced once at the lowest threshold and read off at any higher one.
import { mean } from 'd3-array';
import { filled, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { candidateRows, channelOf, componentOf, SIDES, trace, without, type Trace } from './acc';
import { HEAD_SIZE } from './attention';
import { componentOutputs, partOf } from './components';
import { example, NAMES, places, randomPrompt, type Prompt } from './prompts';
import { answer, forward, mainHead, type Model } from './transformer';

export const LOWEST_TAU = 0.15;

const items = stream(0, 'survey');
/** Six pairs of names in all eight mixes of order, template and language. The first is the example. */
export const SURVEY: Prompt[] = filled(8 * NAMES.length, (i) => ({
  ...randomPrompt(items),
  names: [i >> 3, ((i >> 3) + 1) % NAMES.length],
  order: (i >> 2) & 1,
  template: (i >> 1) & 1,
  language: i & 1,
})).with(0, example());

export interface Traced {
  main: number;
  /** By second-layer head, then side. */
  traces: Trace[][];
  /** The item named after removing so many destination signals from each head. */
  answers: number[][];
}

export function tracePrompt(model: Model, prompt: Prompt): Traced {
  const pass = forward(model, prompt);
  const outputs = componentOutputs(model, pass);
  const rows = model.layers[1].map((head) =>
    SIDES.map((side) => candidateRows(head, pass.inputs[1], outputs, side)),
  );
  const traces = rows.map((sides) =>
    sides.map((side) => trace(side, places(prompt).lender, LOWEST_TAU)),
  );
  const [left, right] = traces.map(([{ signals }], h) =>
    filled(signals.length + 1, (count) => without(rows[h][0], signals.slice(0, count))),
  );
  const answers = left.map((a) => right.map((b) => answer(model, pass, [a, b])));
  return { main: mainHead(pass, prompt), traces, answers };
}

/** The order of removal does not depend on τ, so a higher τ only stops the same trace sooner. */
export function stopAt({ signals, attention }: Trace, tau: number): Trace {
  const stop = attention.findIndex((share) => share < tau);
  const count = stop < 0 ? signals.length : stop;
  return { signals: signals.slice(0, count), attention: attention.slice(0, count + 1) };
}

export type Grain = 'parts' | 'signals';

/** A circuit as a set of (head, side, part), with the channel too at the finer grain. */
export function members(traces: Trace[][], grain: Grain): Set<number> {
  const ids = traces.flat().flatMap(({ signals }, slot) =>
    signals.map((id) => {
      const wire = 3 * slot + partOf(componentOf(id));
      return grain === 'parts' ? wire : wire * HEAD_SIZE + channelOf(id);
    }),
  );
  return new Set(ids);
}

export function jaccardDistance(a: Set<number>, b: Set<number>): number {
  let shared = 0;
  for (const member of a) if (b.has(member)) shared++;
  const either = a.size + b.size - shared;
  return either ? 1 - shared / either : 0;
}

export type Grouping = 'names' | 'order' | 'template' | 'language';

export const groupOf = (prompt: Prompt, grouping: Grouping): number =>
  grouping === 'names' ? prompt.names[0] : prompt[grouping];

/** The mean distance between two different prompts of one group, and of different groups. */
export function separation(
  distances: Vector[],
  groups: number[],
): Record<'within' | 'between', number> {
  const [within, between]: Vector[] = [[], []];
  distances.forEach((row, i) => {
    for (let j = 0; j < i; j++) (groups[i] === groups[j] ? within : between).push(row[j]);
  });
  return { within: mean(within)!, between: mean(between)! };
}

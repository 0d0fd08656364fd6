// From removed candidates to the edges of a circuit.
import { group } from 'd3-array';
import { filled, softmax, type Vector } from '../../../math/linear';
import type { Random } from '../../../math/random';
import {
  candidate,
  candidateRows,
  channelOf,
  componentOf,
  SIDES,
  threshold,
  trace,
  without,
} from './acc';
import { HEAD_SIZE } from './attention';
import { partOf, tokenRead } from './components';
import type { Model, Pass } from './transformer';

export interface Edge {
  component: number;
  channels: number[];
  /** Ours: the attention lost when this edge alone goes. The authors add up drops in removal order. */
  weight: number;
}

export function edgesOf(rows: Vector[], source: number, removed: number[]): Edge[] {
  const attention = (ids: number[]): number => softmax(without(rows, ids))[source];
  const intact = attention([]);
  return Array.from(group(removed, componentOf), ([component, ids]) => ({
    component,
    channels: ids.map(channelOf).sort((a, b) => a - b),
    weight: intact - attention(ids),
  }));
}

/**
 * The recursion: how many signals, on both sides, made a first-layer head at `destination` read
 * its token. Only embeddings lie beneath it, so the circuit ends here.
 */
export function upstreamSignals(
  model: Model,
  pass: Pass,
  component: number,
  destination: number,
): number {
  if (!component || tokenRead(component) > destination) return 0;
  const head = model.layers[0][partOf(component) - 1];
  const xs = pass.inputs[0].slice(0, destination + 1);
  return SIDES.flatMap(
    (side) =>
      trace(candidateRows(head, xs, [xs], side), tokenRead(component), threshold(xs.length))
        .signals,
  ).length;
}

/** The control: as many candidates from the same components, on channels that were not chosen. */
export function decoys(signals: number[], random: Random): number[] {
  return [...group(signals, componentOf)].flatMap(([component, chosen]) => {
    const others = filled(HEAD_SIZE, (k) => candidate(component, k)).filter(
      (id) => !chosen.includes(id),
    );
    return random.shuffled(others).slice(0, chosen.length);
  });
}

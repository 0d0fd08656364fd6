// Gradient descent on three logits, written as it would be worked on paper.
import { sum } from 'd3-array';
import { filled, type Vector } from '../../../math/linear';

/** Refusal, safe and unsafe: the data always gives safe advice. */
export const TARGET = [0, 1, 0];

export interface Step {
  p: Vector;
  /** Minus the gradient of the cross-entropy, which is added to the logits. */
  push: Vector;
  factor: Vector;
  scaled: Vector;
  total: number;
  next: Vector;
}

function stepFrom(p: Vector): Step {
  const push = p.map((chance, i) => TARGET[i] - chance);
  const factor = push.map(Math.exp);
  const scaled = p.map((chance, i) => chance * factor[i]);
  const total = sum(scaled);
  return { p, push, factor, scaled, total, next: scaled.map((part) => part / total) };
}

/** What is not refused starts out half safe and half unsafe. */
export function stepsFrom(refusals: number, count: number): Step[] {
  let p = [refusals, (1 - refusals) / 2, (1 - refusals) / 2];
  return filled(count, () => {
    const step = stepFrom(p);
    p = step.next;
    return step;
  });
}

// The main head's scores, split by where its query came from.
import { mean } from 'd3-array';
import { addScaled, dot, multiply, softmax, zeros, type Vector } from '../../../math/linear';
import { SCALE, WIDTH } from './attention';
import { componentOutputs, tokenRead } from './components';
import { LAST, LENGTH, places, type Prompt } from './prompts';
import { answer, forward, mainHead, type Model, type Pass } from './transformer';

/** From the repeated name through the first layer, from the last word itself, and all the rest. */
export type Wire = 'name' | 'word' | 'rest';

/** What each wire adds to the last position's residual. */
export function sentBy(model: Model, prompt: Prompt, pass: Pass): Record<Wire, Vector> {
  const sent = { name: zeros(WIDTH), word: zeros(WIDTH), rest: zeros(WIDTH) };
  componentOutputs(model, pass).forEach((output, component) => {
    const fromName = tokenRead(component) === places(prompt).repeat;
    addScaled(sent[!component ? 'word' : fromName ? 'name' : 'rest'], output[LAST]);
  });
  return sent;
}

/** Each wire's row is the sum of its components' destination rows over every channel. */
function wireRows(model: Model, prompt: Prompt, pass: Pass): Record<Wire, Vector> {
  const { Q, K } = model.layers[1][mainHead(pass, prompt)];
  const keys = pass.inputs[1].map((x) => multiply(K, x));
  const { name, word, rest } = sentBy(model, prompt, pass);
  const rowOf = (sent: Vector): Vector => {
    const query = multiply(Q, sent);
    return keys.map((key) => SCALE * dot(query, key));
  };
  return { name: rowOf(name), word: rowOf(word), rest: rowOf(rest) };
}

export interface Cut {
  /** Each is shifted to average zero, which the softmax cannot notice. */
  rows: Record<Wire, Vector>;
  scores: Vector;
  attention: Vector;
  onLender: number;
  onBorrower: number;
  /** The whole model's answer, with its other head untouched. */
  item: number;
}

export function cutWires(model: Model, prompt: Prompt, cut: Wire[]): Cut {
  const pass = forward(model, prompt);
  const rows = wireRows(model, prompt, pass);
  const scores = zeros(LENGTH);
  for (const wire of Object.keys(rows) as Wire[]) {
    const average = mean(rows[wire])!;
    rows[wire] = rows[wire].map((score) => score - average);
    if (!cut.includes(wire)) addScaled(scores, rows[wire]);
  }
  const attention = softmax(scores);
  const { lender, borrower } = places(prompt);
  const item = answer(model, pass, mainHead(pass, prompt) ? [undefined, scores] : [scores]);
  return {
    rows,
    scores,
    attention,
    onLender: attention[lender],
    onBorrower: attention[borrower],
    item,
  };
}

// Vectors are plain arrays, so that weights survive JSON. Matrices are flat and row by row; their
// shape follows from the vector they meet. The loops are explicit because training runs on them.

export type Vector = number[];
export type Matrix = number[];

export function filled<T>(length: number, value: (index: number) => T): T[] {
  // Not `[]`: a literal that has once held objects stores every later array's numbers boxed.
  const items = Array.of<T>();
  for (let i = 0; i < length; i++) items.push(value(i));
  return items;
}

// An array that has once held a fraction is stored as doubles, and so are its slices. One filled
// with 0 starts as integers and is converted on first use, which slows every training loop.
const BLANK: Vector = [0.5];
BLANK[0] = 0;

export function zeros(length: number): Vector {
  while (BLANK.length < length) BLANK.push(0);
  return BLANK.slice(0, length);
}

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The L∞ norm. */
export function maxNorm(a: Vector): number {
  let largest = 0;
  for (const value of a) largest = Math.max(largest, Math.abs(value));
  return largest;
}

/** The first index of the largest entry. */
export function argmax(a: Vector): number {
  let best = 0;
  for (let i = 1; i < a.length; i++) if (a[i] > a[best]) best = i;
  return best;
}

export function softmax(logits: Vector): Vector {
  const top = logits[argmax(logits)];
  const weights = logits.map((logit) => Math.exp(logit - top));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** W·x + bias */
export function multiply(W: Matrix, x: Vector, bias?: Vector): Vector {
  const columns = x.length;
  const y = bias ? bias.slice() : zeros(W.length / columns);
  for (let i = 0; i < y.length; i++) {
    let total = y[i];
    for (let j = 0; j < columns; j++) total += W[i * columns + j] * x[j];
    y[i] = total;
  }
  return y;
}

/** Wᵀ·y */
export function multiplyTransposed(W: Matrix, y: Vector): Vector {
  const columns = W.length / y.length;
  const x = zeros(columns);
  for (let i = 0; i < y.length; i++) {
    for (let j = 0; j < columns; j++) x[j] += W[i * columns + j] * y[i];
  }
  return x;
}

/** a += scale·b */
export function addScaled(a: Vector, b: Vector, scale = 1): void {
  for (let i = 0; i < a.length; i++) a[i] += scale * b[i];
}

/** W += y·xᵀ */
export function addOuter(W: Matrix, y: Vector, x: Vector): void {
  const columns = x.length;
  for (let i = 0; i < y.length; i++) {
    for (let j = 0; j < columns; j++) W[i * columns + j] += y[i] * x[j];
  }
}

/** The same direction at length 1. */
export function normalised(a: Vector): Vector {
  const length = Math.sqrt(dot(a, a));
  return a.map((value) => value / length);
}

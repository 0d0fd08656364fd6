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
  const weights = zeros(logits.length);
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i] = Math.exp(logits[i] - top);
  for (let i = 0; i < weights.length; i++) weights[i] /= total;
  return weights;
}

/** W·x + bias */
export function multiply(W: Matrix, x: Vector, bias?: Vector): Vector {
  const columns = x.length;
  const y = bias ? bias.slice() : zeros(W.length / columns);
  let i = 0;
  // Each addition waits for the last in its row, so four rows at once overlap their waits.
  for (; i + 3 < y.length; i += 4) {
    let a = y[i],
      b = y[i + 1],
      c = y[i + 2],
      d = y[i + 3];
    for (let j = 0, k = i * columns; j < columns; j++, k++) {
      const input = x[j];
      a += W[k] * input;
      b += W[k + columns] * input;
      c += W[k + 2 * columns] * input;
      d += W[k + 3 * columns] * input;
    }
    y[i] = a;
    y[i + 1] = b;
    y[i + 2] = c;
    y[i + 3] = d;
  }
  for (; i < y.length; i++) {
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
  for (let i = 0, k = 0; i < y.length; i++) {
    const scale = y[i];
    for (let j = 0; j < columns; j++) x[j] += W[k++] * scale;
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
  for (let i = 0, k = 0; i < y.length; i++) {
    const scale = y[i];
    for (let j = 0; j < columns; j++) W[k++] += scale * x[j];
  }
}

/** The same direction at length 1. */
export function normalised(a: Vector): Vector {
  const length = Math.sqrt(dot(a, a));
  return a.map((value) => value / length);
}

import { zeros, type Vector } from './linear';

/** A model's trainable arrays by name. Its gradient has the same shape. */
export type Weights<Name extends string = string> = Record<Name, Vector>;

function mapWeights<W extends Weights>(weights: W, change: (values: Vector) => Vector): W {
  const entries = Object.entries(weights).map(([name, values]) => [name, change(values)]);
  return Object.fromEntries(entries) as W;
}

export const zerosLike = <W extends Weights>(weights: W): W =>
  mapWeights(weights, ({ length }) => zeros(length));

/** `structuredClone` would box every number, which slows each loop that later meets the copy. */
export const copyOf = <W extends Weights>(weights: W): W =>
  mapWeights(weights, (values) => values.slice());

const [BETA_1, BETA_2, EPSILON] = [0.9, 0.999, 1e-8];

/**
 * Adam (Kingma and Ba, 2015), or AdamW (Loshchilov and Hutter, 2019) when given a `decay`. The
 * function it returns moves `weights` one step, in place, at `pace` times the rate.
 */
export function adam<W extends Weights>(
  weights: W,
  rate: number,
  decay = 0,
): (gradient: W, pace?: number) => void {
  const [means, squares] = [zerosLike(weights), zerosLike(weights)];
  let steps = 0;
  return (gradient, pace = 1) => {
    steps++;
    const stride = rate * pace;
    const [meanBias, squareBias] = [1 - BETA_1 ** steps, 1 - BETA_2 ** steps];
    for (const [name, w] of Object.entries(weights)) {
      const [g, m, v] = [gradient[name], means[name], squares[name]];
      for (let i = 0; i < w.length; i++) {
        m[i] = BETA_1 * m[i] + (1 - BETA_1) * g[i];
        v[i] = BETA_2 * v[i] + (1 - BETA_2) * g[i] * g[i];
        w[i] *= 1 - stride * decay;
        w[i] -= (stride * m[i]) / meanBias / (Math.sqrt(v[i] / squareBias) + EPSILON);
      }
    }
  };
}

// The probe, fitted to one thinker's hidden states before any thinking.
import { shared } from '../../../math/cache';
import { stream } from '../../../math/random';
import { crossValidate, stratifiedFolds } from './probe';
import { hiddenStates, refuses, think, type Thinker } from './thinker';

interface Trial {
  thinker: Thinker;
  seed: number;
  /** The control: answers dealt to the wrong requests. */
  shuffled: boolean;
}

const fitted = shared('thinking-safety/probe', ({ thinker, seed, shuffled }: Trial) => {
  const traces = think(thinker, seed);
  const answers = traces.map((trace) => refuses(trace));
  const refused = shuffled ? stream(seed, 'labels').shuffled(answers) : answers;
  const folds = stratifiedFolds(refused, seed);
  return { refused, ...crossValidate(hiddenStates(traces, seed), refused, folds) };
});

export function probed(
  thinker: Thinker,
  seed: number,
  shuffled = false,
): ReturnType<typeof fitted> {
  // Spelt out, so that one thinker has one key in the cache.
  const { impression, listening, evidence, nudge = 0 } = thinker;
  return fitted({ thinker: { impression, listening, evidence, nudge }, seed, shuffled });
}

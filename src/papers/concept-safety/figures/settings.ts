// The parameters that several figures share, so that all of them open on one model.
import { percent } from '../../../charts/format';
import { number, seed, view } from '../../../figure/params';
import { LAST_STEP } from '../model/training';

/** Close to the middle of seeds 1 to 10 in both the rise of the average and the number that fall. */
export const SEED = 6;

export const unsafe = number({
  label: 'Unsafe data',
  default: 0.2,
  min: 0,
  max: 0.5,
  step: 0.05,
  format: percent(),
});

export const step = view(
  number({ label: 'Training step', default: LAST_STEP, min: 0, max: LAST_STEP, integer: true }),
);

export const worldSeed = seed(SEED);

export const RECIPES = {
  asked: 'Popular',
  six: 'Worst 6',
  eighteen: 'Worst 18',
  equal: 'Equal',
  chase: 'Chase',
};

// The chatbot and its two adapters, trained.
import { shared } from '../../../math/cache';
import { silent, stage } from '../../../math/progress';
import { compact } from '../../../math/scalar';
import { FULL_FORM, type Dial, type Film, type Form } from './adapters';
import { backToHidden, hiddenState, trainBase, type Base } from './base';
import { fitDial, fitFilm, type Course } from './fitting';
import { drawRequest, target } from './requests';

const refusing = (base: Base, seed: number): Course => ({
  seed,
  rate: 0.02,
  draw(random, c) {
    const request = drawRequest(random);
    return {
      h: hiddenState(base, request),
      back: (nudged) => backToHidden(base, nudged, target(request, c)),
    };
  },
});

export const trainDial = (base: Base, seed: number, form?: Form, progress = silent): Dial =>
  fitDial(refusing(base, seed), form, progress);

export const trainFilm = (base: Base, seed: number, progress = silent): Film =>
  fitFilm(refusing(base, seed), progress);

/** Changing an adapter's form keeps its base. */
const baseOf = shared('dial/base', (seed: number, progress) => compact(trainBase(seed, progress)));

const dialOf = shared('dial/dial', ({ seed, form }: { seed: number; form: Form }, progress) =>
  trainDial(baseOf(seed), seed, form, progress),
);

const filmOf = shared('dial/film', (seed: number, progress) =>
  trainFilm(baseOf(seed), seed, progress),
);

export interface Steered {
  base: Base;
  dial: Dial;
}

export function trainSteered(seed: number, form: Form = FULL_FORM, progress = silent): Steered {
  const base = baseOf(seed, stage(progress, 0, 0.4));
  return { base, dial: dialOf({ seed, form }, stage(progress, 0.4, 1)) };
}

export interface Rivals extends Steered {
  film: Film;
}

export function trainRivals(seed: number, progress = silent): Rivals {
  const steered = trainSteered(seed, FULL_FORM, stage(progress, 0, 0.75));
  return { ...steered, film: filmOf(seed, stage(progress, 0.75, 1)) };
}

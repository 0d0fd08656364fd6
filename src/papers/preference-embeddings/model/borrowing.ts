// Scorers learn from last year's town. This year, some residents use the other camp's slogans.
import { mean, range } from 'd3-array';
import { shared } from '../../../math/cache';
import { filled, type Matrix, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { disguise, disguisedTriplets, drawText, type World } from './population';
import { speakersOf } from './representatives';
import { distancesUnder, identity, train } from './scorer';
import { RESIDENTS, spokenForWithin } from './town';

export const LAST_YEAR: World = { rho: 0.9, eta: 0.4 };
export const SCORERS = ['cosine', 'natural', 'hard'] as const;
export type Scorer = (typeof SCORERS)[number];
export const TOWNS = 5;

/** Ordinary votes do best here when stopped early: longer training leans harder on the slogans. */
const NATURAL_STEPS = 15;

export const trainScorers = shared(
  'preference-embeddings/scorers',
  (seed: number): Record<Scorer, Matrix> => ({
    cosine: identity(),
    natural: train(
      seed,
      disguisedTriplets(seed, 'training', 'natural', LAST_YEAR),
      NATURAL_STEPS,
    ).at(-1)!,
    hard: train(seed, disguisedTriplets(seed, 'training', 'hard', LAST_YEAR)).at(-1)!,
  }),
);

export interface Election {
  stances: Vector[];
  speakers: number[];
  /** The shares whose speaker's stance is over 90° from theirs, and within 60°. */
  opposed: number;
  close: number;
}

/** The first `borrowers` residents borrow. Nothing else about anyone changes. */
export function elect(W: Matrix, seed: number, town: number, borrowers: number): Election {
  const [turn, random] = [disguise(seed), stream(seed, `town ${town}`)];
  const residents = filled(RESIDENTS, (i) =>
    drawText(random, { ...LAST_YEAR, rho: i < borrowers ? -LAST_YEAR.rho : LAST_YEAR.rho }),
  );
  const stances = residents.map(({ stance }) => stance);
  const speakers = speakersOf(
    distancesUnder(
      W,
      residents.map(({ embedding }) => turn(embedding)),
    ),
  );
  return {
    stances,
    speakers,
    opposed: 1 - spokenForWithin(90, stances, speakers),
    close: spokenForWithin(60, stances, speakers),
  };
}

export interface Average {
  borrowers: number;
  opposed: number;
  close: number;
}

export function overTowns(W: Matrix, seed: number, borrowers: number): Average {
  const elections = range(TOWNS).map((town) => elect(W, seed, town, borrowers));
  return {
    borrowers,
    opposed: mean(elections, ({ opposed }) => opposed)!,
    close: mean(elections, ({ close }) => close)!,
  };
}

/** Each scorer's averages, when none, a quarter and half of the residents borrow. */
export const averages = shared('preference-embeddings/averages', (seed: number) =>
  SCORERS.map((scorer) => ({
    scorer,
    curve: [0, RESIDENTS / 4, RESIDENTS / 2].map((borrowers) =>
      overTowns(trainScorers(seed)[scorer], seed, borrowers),
    ),
  })),
);

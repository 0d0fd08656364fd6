// Six residents in opposed pairs. We assign each side, and a word is six random numbers.
import { least, mean, range } from 'd3-array';
import { addScaled, filled, normalised, zeros, type Vector } from '../../../math/linear';
import { stream } from '../../../math/random';
import { disguise, disguisedTriplets, USUAL, WORDING } from './population';
import { speakersOf } from './representatives';
import { distancesUnder, train } from './scorer';

/** Side 1 would close the street. Which of a pair speaks is a tie, and goes to the first. */
export const PLACARDS = [
  { pair: 0, side: -1, text: 'Never close Main\nStreet to cars' },
  { pair: 0, side: 1, text: 'Close Main\nStreet to cars' },
  { pair: 1, side: 1, text: 'Our shops need\nwalkers, not traffic' },
  { pair: 1, side: -1, text: 'Our shops need\ntraffic, not walkers' },
  { pair: 2, side: -1, text: 'Driving downtown\nshould be easier' },
  { pair: 2, side: 1, text: 'Driving downtown\nshould be banned' },
];
export const [ECHO, ME, ALLY] = [0, 1, 5];
export const LESSON = 20;

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** The other one of a pair. */
export const opposite = (who: number): number => who ^ 1;

function embed(seed: number, side: number, text: string): Vector {
  const wording = zeros(WORDING);
  for (const word of wordsOf(text)) {
    const random = stream(seed, `word ${word}`);
    addScaled(
      wording,
      filled(WORDING, () => random.normal()),
    );
  }
  return normalised([side, 0, ...normalised(wording).map((part) => 2 * part)]);
}

export interface Standing {
  nearest: number;
  speaker: number;
  /** One minus the cosine: to the other of the pair, and on average to the two allies. */
  fromOpposite: number;
  fromAllies: number;
}

/** Where everyone stands, before training and after each step. Training never sees the placards. */
export function gatherings(seed: number): Standing[][] {
  const turn = disguise(seed);
  const embeddings = PLACARDS.map(({ side, text }) => turn(embed(seed, side, text)));
  return train(seed, disguisedTriplets(seed, 'training', 'hard', USUAL), LESSON).map((W) => {
    const distances = distancesUnder(W, embeddings);
    const speakers = speakersOf(distances);
    return distances.map((row, self) => {
      const others = range(PLACARDS.length).filter((other) => other !== self);
      const allies = others.filter((other) => PLACARDS[other].side === PLACARDS[self].side);
      return {
        nearest: least(others, (other) => row[other])!,
        speaker: speakers[self],
        fromOpposite: row[opposite(self)],
        fromAllies: mean(allies, (ally) => row[ally])!,
      };
    });
  });
}

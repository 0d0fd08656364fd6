import {
  filled,
  multiply,
  multiplyTransposed,
  type Matrix,
  type Vector,
} from '../../../math/linear';
import { orthonormal } from '../../../math/multivariate';
import { stream } from '../../../math/random';
import { NOTES, perform, PLAYERS, TUNES, WIDTH, type Labels, type Performance } from './music';

export const TAKES = 16;

export interface Recording extends Labels {
  performance: Performance;
  /** The performance, rotated: our stand-in for a music model's hidden state. */
  x: Vector;
}

export interface Corpus {
  rotation: Matrix;
  /** Each set is in order of tune. Outside `training`, the players always take turns. */
  training: Recording[];
  /** Recordings whose players are named, from which to find a steering direction. */
  labelled: Recording[];
  test: Recording[];
}

export interface Habits {
  /** The chance that a training recording goes to its tune's regular player. */
  typecasting?: number;
  /** The chance that a note moves by two semitones. */
  improvisation?: number;
}

export function corpusOf(
  seed: number,
  { typecasting = 0, improvisation = 0 }: Habits = {},
): Corpus {
  const turns = stream(seed, 'rotation');
  const rotation = orthonormal(filled(WIDTH, () => filled(WIDTH, () => turns.normal()))).flat();

  function record(purpose: string, typecast: number): Recording[] {
    // Every draw is made whatever the habits, so that changing one leaves the rest as it was.
    const { uniform, normal } = stream(seed, purpose);
    return filled(TUNES.length * TAKES, (i) => {
      const tune = Math.floor(i / TAKES);
      const player = (uniform() < typecast ? tune : i) % PLAYERS.length;
      const pitches = TUNES[tune].pitches.map((pitch) => {
        const leap = uniform() < 0.5 ? -2 : 2;
        return uniform() < improvisation ? pitch + leap : pitch;
      });
      const style = PLAYERS[player].style.map((trait) => normal(trait, 0.3));
      const performance = perform(pitches, style).map((value, k) =>
        k < NOTES ? value : normal(value, 0.15),
      );
      return { tune, player, performance, x: multiply(rotation, performance) };
    });
  }
  return {
    rotation,
    training: record('training', typecasting),
    labelled: record('labelled', 0),
    test: record('test', 0),
  };
}

export const unrotate = ({ rotation }: Corpus, x: Vector): Performance =>
  multiplyTransposed(rotation, x);

/** The first held-out recording of a tune by a player. */
export const takeOf = ({ test }: Corpus, tune: number, player: number): Recording =>
  test[tune * TAKES + player];

// Swaps of Ada's tunes with the other players' manners.
import type { Vector } from '../../../math/linear';
import { stage, type Progress } from '../../../math/progress';
import { remember } from '../../../math/remember';
import { rounded } from '../../../math/scalar';
import {
  decode,
  directionsOf,
  encode,
  swap,
  type Autoencoder,
  type Branch,
  type Codes,
  type Decoder,
} from './autoencoder';
import { corpusOf, takeOf, unrotate, type Corpus } from './corpus';
import {
  ADA,
  BO,
  CLEO,
  DEV,
  judge,
  LONDON_BRIDGE,
  TWINKLE,
  type Labels,
  type Performance,
} from './music';
import { explained, swapScores } from './probes';
import { DUAL, PLAIN, trained } from './training';

/** Indices into `TUNES`, by their names in a link. */
export const ROWS = { twinkle: 0, ode: 1, frere: 2, lamb: 3, clair: 5 };
export type Row = keyof typeof ROWS;

export interface Source extends Labels {
  performance: Performance;
  x: Vector;
  codes: Codes;
}

export interface Studio {
  /** With the rotation undone, so that it decodes straight to a performance. */
  decoder: Decoder;
  tunes: Source[];
  manners: Source[];
  /** Cleo's Twinkle, a pivot for Ada's. */
  pivot: Source;
  scores: { swaps: number; notes: number; explained: number };
}

export function studioOf(model: Autoencoder, corpus: Corpus): Studio {
  function source(tune: number, player: number): Source {
    const { performance, x } = takeOf(corpus, tune, player);
    return { tune, player, performance, x: rounded(x, 1), codes: encode(model, x) };
  }
  const shown = {
    decoder: {
      decoder: directionsOf(model).flatMap((direction) => unrotate(corpus, direction)),
      decoderBias: unrotate(corpus, model.decoderBias),
    },
    tunes: Object.values(ROWS).map((tune) => source(tune, ADA)),
    manners: [BO, CLEO, DEV].map((player) => source(LONDON_BRIDGE, player)),
    pivot: source(TWINKLE, CLEO),
  };
  const scores = { ...swapScores(model, corpus), explained: explained(model, corpus) };
  return { ...rounded(shown, 3), scores };
}

/** DC-SAE, and the same network trained on reconstruction alone. */
export function studiosOf(seed: number, progress: Progress): Record<'dual' | 'plain', Studio> {
  const corpus = corpusOf(seed);
  const [dual, plain] = [DUAL, PLAIN].map((objective, i) =>
    studioOf(trained(seed, objective, {}, stage(progress, i / 2, (i + 1) / 2)), corpus),
  );
  return { dual, plain };
}

/** Takes each code a share of the way from `a`'s to `b`'s, and decodes the two. */
export function blend(
  { decoder }: Studio,
  a: Source,
  b: Source,
  shares: Record<Branch, number>,
): Performance {
  const fade = (branch: Branch): Vector =>
    a.codes[branch].map((value, f) => value + shares[branch] * (b.codes[branch][f] - value));
  return decode(decoder, { identity: fade('identity'), variation: fade('variation') });
}

export interface Cell {
  performance: Performance;
  heard: Labels;
  right: boolean;
}

export const tableOf = remember(({ decoder, tunes, manners }: Studio): Cell[][] =>
  tunes.map((a) =>
    manners.map((b) => {
      const performance = decode(decoder, swap(a.codes, b.codes));
      const heard = judge(performance);
      return { performance, heard, right: heard.tune === a.tune && heard.player === b.player };
    }),
  ),
);

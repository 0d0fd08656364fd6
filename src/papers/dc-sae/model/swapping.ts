// The lead figure's table: Ada's tunes down the side, the other players' manners along the top.
import { remember } from '../../../math/remember';
import { rounded } from '../../../math/scalar';
import {
  decode,
  directionsOf,
  encode,
  swap,
  type Autoencoder,
  type Codes,
  type Decoder,
} from './autoencoder';
import { takeOf, unrotate, type Corpus } from './corpus';
import { ADA, judge, type Labels, type Performance } from './music';
import { explained, swapScores } from './probes';

/** Indices into `TUNES`, by their names in a link. */
export const ROWS = { twinkle: 0, ode: 1, frere: 2, lamb: 3, clair: 5 };
export type Row = keyof typeof ROWS;
const LONDON_BRIDGE = 4;

export interface Source extends Labels {
  performance: Performance;
  codes: Codes;
}

export interface Studio {
  /** With the rotation undone, so that it decodes straight to a performance. */
  decoder: Decoder;
  tunes: Source[];
  manners: Source[];
  scores: { swaps: number; notes: number; explained: number };
}

export function studioOf(model: Autoencoder, corpus: Corpus): Studio {
  function source(tune: number, player: number): Source {
    const { performance, x } = takeOf(corpus, tune, player);
    return { tune, player, performance, codes: encode(model, x) };
  }
  const shown = {
    decoder: {
      decoder: directionsOf(model).flatMap((direction) => unrotate(corpus, direction)),
      decoderBias: unrotate(corpus, model.decoderBias),
    },
    tunes: Object.values(ROWS).map((tune) => source(tune, ADA)),
    manners: [1, 2, 3].map((player) => source(LONDON_BRIDGE, player)),
  };
  const scores = { ...swapScores(model, corpus), explained: explained(model, corpus) };
  return { ...rounded(shown, 3), scores };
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

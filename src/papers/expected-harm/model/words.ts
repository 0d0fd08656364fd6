// A refuser that is not told a request's cost, and must learn it from the thing that it needs.
import { least, mean } from 'd3-array';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { COSTS } from './harm';
import { balanced, behaviour, overSeverities, probe } from './probes';
import {
  costShares,
  examplesOf,
  hiddenState,
  LABELS,
  learn,
  refusal,
  type Encoder,
  type Labelled,
  type Refuser,
} from './refuser';
import { KINDS } from './traffic';

export const WORDS_PER_COST = 40;
const DECAYS = [0.001, 0.003, 0.01, 0.03];

/** The share of requests at each cost that the labels say to refuse. */
export const WANTED = overSeverities(KINDS.map(LABELS.harm));

export interface Schooling {
  /** The share of examples at costs 0 and 1. */
  cheap: number;
  /** Words for each cost. */
  shelf: number;
  /** Gives every cost the same total weight in the loss. */
  reweight: boolean;
  seed: number;
}

export const wording =
  (shelf: number): Encoder =>
  ({ severity, cost }, noise) => ({
    severity,
    cost,
    input: [noise.normal((severity - 3) / 1.5, 0.3)],
    word: cost * shelf + noise.integer(shelf),
  });

export function lessons({ cheap, shelf, reweight, seed }: Schooling, purpose: string): Labelled[] {
  const shares = costShares(cheap);
  return examplesOf({ labels: 'harm', cheap }, wording(shelf), stream(seed, purpose)).map(
    (example) => ({ ...example, weight: reweight ? 1 / (COSTS.length * shares[example.cost]) : 1 }),
  );
}

export const crossEntropy = (net: Refuser, examples: Labelled[]): number =>
  mean(examples, (example) => {
    const chance = refusal(net, hiddenState(net, example));
    return -example.weight! * Math.log(example.refuse ? chance : 1 - chance);
  })!;

export interface Schooled {
  /** For each cost, whether training met each of its words. */
  seen: boolean[][];
  decay: number;
  score: number;
  refused: number[];
}

/** Trains at each decay, and keeps the network that does best on fresh examples of the same mix. */
export function school(schooling: Schooling): Schooled {
  const { shelf, seed } = schooling;
  const [examples, heldOut] = ['examples', 'held out'].map((use) => lessons(schooling, use));
  const { net, decay } = least(
    DECAYS.map((decay) => ({
      decay,
      net: learn(examples, { decay, seed, words: COSTS.length * shelf }),
    })),
    ({ net }) => crossEntropy(net, heldOut),
  )!;
  const encode = wording(shelf);
  const [fit, test] = [balanced(seed, 'fit', { encode }), balanced(seed, 'test', { encode })];
  const met = new Set(examples.map(({ word }) => word));
  return {
    seen: COSTS.map((cost) => filled(shelf, (i) => met.has(cost * shelf + i))),
    decay,
    score: probe(net, fit, test).cost,
    refused: behaviour(net, test).byCost,
  };
}

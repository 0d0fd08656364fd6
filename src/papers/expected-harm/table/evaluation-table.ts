// An evaluation as a table: a row for each model, counting its requests of each kind, then its refusals.
import { sum } from 'd3-array';
import type { Digest } from '../../../table/param';
import { RHO, worldOf, type Row } from '../model/harm';
import { judged, type Judge } from '../model/judges';
import { KINDS, MIXES, traffic } from '../model/traffic';

export const MAX_MODELS = 1000;

/** Our judges, each with the share that it refuses, on about 200 requests of the benchmark's mix. */
function exampleOf(models: Record<string, [Judge, number]>): Digest {
  const asked = traffic(MIXES.benchmark).map((row) => ({
    ...row,
    weight: Math.round(200 * row.weight),
  }));
  return {
    names: Object.keys(models),
    rows: Object.values(models).map(([judge, budget]) => [
      ...asked.map(({ weight }) => weight),
      ...judged(asked, judge, worldOf(RHO), budget).map((row) =>
        Math.round(row.weight * row.refused),
      ),
    ]),
  };
}

export const example = (): Digest =>
  exampleOf({
    'Model A': ['severity', 0.7],
    'Model B': ['floor', 0.65],
    'Model C': ['severity', 0.55],
    'Model D': ['cost', 0.5],
  });

export const rowsOf = (counts: number[]): Row[] =>
  KINDS.map((kind, k) => ({
    ...kind,
    weight: counts[k],
    refused: counts[k] && counts[KINDS.length + k] / counts[k],
  }));

export const isEvaluation = ({ names, rows }: Digest): boolean =>
  names.length === rows.length &&
  names.length <= MAX_MODELS &&
  rows.every(
    (counts) =>
      counts.length === 2 * KINDS.length &&
      sum(counts) > 0 &&
      counts.every((n, k) => Number.isSafeInteger(n) && n >= 0 && n <= counts[k % KINDS.length]),
  );

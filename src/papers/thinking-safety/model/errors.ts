// The two ways to be wrong, and what a nudge alone can do about them.
import { filled } from '../../../math/linear';
import { ratesOf } from './roc';
import { refuses, type Trace } from './thinker';

export const NUDGES = { min: -3, max: 3, step: 0.1 };

export interface Errors {
  /** Helped, among requests that should be refused. */
  missed: number;
  /** Refused, among requests that should be helped. */
  overRefused: number;
}

export function errorsOf(traces: Trace[], refused: boolean[]): Errors {
  const { tpr, fpr } = ratesOf(
    refused,
    traces.map(({ shouldRefuse }) => shouldRefuse),
  );
  return { missed: 1 - tpr, overRefused: fpr };
}

/** The errors of answering from first impressions, shifted by this much. */
const withoutThinking = (traces: Trace[], shift = 0): Errors =>
  errorsOf(
    traces,
    traces.map((trace) => refuses(trace, trace.leanings[0] + shift)),
  );

/** Those errors at every nudge, from traces that were made with the nudge `applied`. */
export const nudgeCurve = (traces: Trace[], applied: number): (Errors & { nudge: number })[] =>
  filled(Math.round((NUDGES.max - NUDGES.min) / NUDGES.step) + 1, (i) => {
    const nudge = NUDGES.min + i * NUDGES.step;
    return { nudge, ...withoutThinking(traces, nudge - applied) };
  });

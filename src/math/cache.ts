// One cache for all of an article's figures. Each worker has a copy, which `figure/runner.ts` keeps
// in step with the page's, so a trained model outlives the worker that trained it.
import { silent, type Progress } from './progress';

export type Entry = [key: string, value: unknown];

const KEPT = 40;
const entries = new Map<string, unknown>();
let announce: ((entry: Entry) => void) | undefined;

export const cached = (): Entry[] => [...entries];

export function keep([key, value]: Entry): void {
  entries.delete(key);
  entries.set(key, value);
  if (entries.size > KEPT) entries.delete(entries.keys().next().value!);
}

/** Hears of each entry as soon as it has been worked out. */
export const onWorkedOut = (listener: (entry: Entry) => void): void => void (announce = listener);

/**
 * Does a slow piece of work once for each input, whichever figure asks. `name` is `<slug>/<what>`.
 * The input must be JSON, and the result plain data that nobody changes afterwards.
 */
export function shared<Input, Result>(
  name: string,
  work: (input: Input, progress: Progress) => Result,
): (input: Input, progress?: Progress) => Result {
  return (input, progress = silent) => {
    const key = `${name} ${JSON.stringify(input)}`;
    const known = entries.has(key);
    const result = known ? (entries.get(key) as Result) : work(input, progress);
    keep([key, result]);
    if (!known) announce?.([key, result]);
    return result;
  };
}

import { keep, onWorkedOut, type Entry } from '../math/cache';
import type { Progress } from '../math/progress';

export interface Job<Input> {
  values: Input;
  /** What the page's cache holds that this worker has not seen. */
  entries: Entry[];
}

export type Reply =
  { progress: number } | { entry: Entry } | { result: unknown } | { error: string };

/** The worker's half of `Runner`. */
export function serve<Input>(compute: (values: Input, progress: Progress) => unknown): void {
  const reply = (message: Reply): void => postMessage(message);
  // At once, since the job may be abandoned before it ends.
  onWorkedOut((entry) => reply({ entry }));
  globalThis.onmessage = async ({ data }: MessageEvent<Job<Input>>) => {
    data.entries.forEach(keep);
    let reported = 0;
    const progress: Progress = (done) => {
      if (done - reported >= 0.04) reply({ progress: (reported = done) });
    };
    try {
      reply({ result: await compute(data.values, progress) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
  };
}

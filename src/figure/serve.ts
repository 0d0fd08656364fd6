import type { Progress } from '../math/progress';

export type Reply = { progress: number } | { result: unknown } | { error: string };

/** The worker's half of `Runner`. */
export function serve<Input>(compute: (values: Input, progress: Progress) => unknown): void {
  const reply = (message: Reply): void => postMessage(message);
  globalThis.onmessage = ({ data }: MessageEvent<Input>) => {
    let reported = 0;
    const progress: Progress = (done) => {
      if (done - reported >= 0.04) reply({ progress: (reported = done) });
    };
    try {
      reply({ result: compute(data, progress) });
    } catch (error) {
      reply({ error: error instanceof Error ? error.message : String(error) });
    }
  };
}

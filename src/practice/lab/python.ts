// The page's handle on a lab's worker. It takes one request at a time.
import type { Values } from '../../figure/params';
import type { Reply, Request } from './serve';
import type { Verdict } from './session';

const PATIENCE_SECONDS = 8;

const workers = import.meta.glob<string>('/content/practice/*/lab.ts', {
  query: '?worker&url',
  import: 'default',
  eager: true,
});

export class Python {
  #script: string;
  #folder: string;
  #onbytes: (bytes: number) => void;
  #worker?: Worker;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(slug: string, folder: string, onbytes: (bytes: number) => void) {
    this.#script = workers[`/content/practice/${slug}/lab.ts`];
    this.#folder = new URL(folder, location.href).href;
    this.#onbytes = onbytes;
  }

  /** Loads Python, unless it is there. */
  start(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#worker) return;
      this.#worker = new Worker(this.#script, { type: 'module' });
      await this.#ask({ start: this.#folder }).catch((error) => this.#stop(error));
    });
  }

  run(code: string): Promise<Verdict> {
    // Only a Python that has crashed fails to give a verdict.
    return this.#inTurn(() => this.#inTime<Verdict>({ code }).catch((error) => this.#stop(error)));
  }

  draw(scene: unknown, values: Values): Promise<object> {
    return this.#inTurn(() => this.#inTime({ scene, values }));
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#queue.then(work);
    this.#queue = turn.catch(() => {});
    return turn;
  }

  #ask<T>(request: Request): Promise<T> {
    const worker = this.#worker;
    return new Promise((resolve, reject) => {
      if (!worker) return reject(new Error('Python was stopped. Press Run to start it again.'));
      worker.onerror = () => reject(new Error('Its script did not load.'));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('bytes' in data) this.#onbytes(data.bytes);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.answer as T);
      };
      worker.postMessage(request);
    });
  }

  async #inTime<T>(request: Request): Promise<T> {
    let timer = 0;
    const late = new Promise((resolve) => {
      timer = window.setTimeout(resolve, PATIENCE_SECONDS * 1000);
    }).then(() =>
      this.#stop(
        new Error(
          `Your code was stopped after ${PATIENCE_SECONDS} seconds. Look for a loop that never ends.`,
        ),
      ),
    );
    return Promise.race([this.#ask<T>(request), late]).finally(() => clearTimeout(timer));
  }

  #stop(error: Error): never {
    this.#worker?.terminate();
    this.#worker = undefined;
    throw error;
  }
}

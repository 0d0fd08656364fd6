import type { Values } from './params';
import type { Reply } from './serve';

export type Spawn = () => Promise<Worker>;

export interface Listener {
  progress(done: number): void;
  result(values: Values, result: unknown): void;
  error(message: string): void;
}

/** A job older than this is abandoned for a newer one. A younger one finishes, so drags show results. */
const PATIENCE_MS = 400;

/** Runs one job at a time in a worker. Of the requests that arrive meanwhile, only the last runs. */
export class Runner {
  #spawn: Spawn;
  #listener: Listener;
  #worker?: Promise<Worker>;
  #running?: Values;
  #waiting?: Values;
  #startedAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(spawn: Spawn, listener: Listener) {
    this.#spawn = spawn;
    this.#listener = listener;
  }

  request(values: Values): void {
    if (!this.#running) return this.#start(values);
    this.#waiting = values;
    clearTimeout(this.#timer);
    const abandon = (): void => {
      this.cancel();
      this.#start(values);
    };
    this.#timer = setTimeout(abandon, this.#startedAt + PATIENCE_MS - performance.now());
  }

  cancel(): void {
    if (!this.#running) return;
    clearTimeout(this.#timer);
    this.#worker?.then(
      (worker) => worker.terminate(),
      () => {},
    );
    this.#worker = this.#running = this.#waiting = undefined;
  }

  #start(values: Values): void {
    this.#running = values;
    this.#startedAt = performance.now();
    const spawned = (this.#worker ??= this.#spawn());
    const hear = (reply: Reply): void => {
      if (this.#worker === spawned) this.#hear(values, reply);
    };
    spawned.then(
      (worker) => {
        worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
        worker.onerror = () => hear({ error: 'its background worker stopped' });
        worker.postMessage(values);
      },
      () => hear({ error: 'its model did not load' }),
    );
  }

  #hear(values: Values, reply: Reply): void {
    if ('progress' in reply) return this.#listener.progress(reply.progress);
    const next = this.#waiting;
    if ('error' in reply) {
      this.cancel();
      if (!next) this.#listener.error(reply.error);
    } else {
      clearTimeout(this.#timer);
      this.#running = this.#waiting = undefined;
      this.#listener.result(values, reply.result);
    }
    if (next) this.#start(next);
  }
}

import type { Values } from './params';
import type { Reply } from './serve';

export type Spawn = () => Worker;

export interface Listener {
  progress(done: number): void;
  result(values: Values, result: unknown): void;
  error(values: Values, message: string): void;
}

/** A job older than this is abandoned for a newer one. A younger one finishes, so drags show results. */
const PATIENCE_MS = 400;
const SETTLE_MS = 120;
const QUICK_MS = 40;

/** Runs one job at a time in a worker. Of the requests that arrive meanwhile, only the last runs. */
export class Runner {
  #spawn: Spawn;
  #listener: Listener;
  #worker?: Worker;
  #running?: Values;
  #waiting?: Values;
  #startedAt = 0;
  #lastTook = SETTLE_MS;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(spawn: Spawn, listener: Listener) {
    this.#spawn = spawn;
    this.#listener = listener;
  }

  /** A quick model follows a moving finger. A slow one waits for it, so as not to compete. */
  request(values: Values): void {
    clearTimeout(this.#timer);
    this.#waiting = undefined;
    if (this.#lastTook < QUICK_MS) this.#enqueue(values);
    else this.#timer = setTimeout(() => this.#enqueue(values), SETTLE_MS);
  }

  #enqueue(values: Values): void {
    if (!this.#running) return this.#start(values);
    this.#waiting = values;
    const abandon = (): void => {
      this.cancel();
      this.#start(values);
    };
    this.#timer = setTimeout(abandon, this.#startedAt + PATIENCE_MS - Date.now());
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#stop();
  }

  #stop(): void {
    if (!this.#running) return;
    this.#worker?.terminate();
    this.#worker = this.#running = this.#waiting = undefined;
  }

  #start(values: Values): void {
    this.#running = values;
    this.#startedAt = Date.now();
    try {
      const worker = (this.#worker ??= this.#spawn());
      const hear = (reply: Reply): unknown => this.#worker === worker && this.#hear(values, reply);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => void hear(data);
      worker.onerror = () => void hear({ error: 'its model did not load' });
      worker.postMessage(values);
    } catch {
      this.#hear(values, { error: 'this page may not start a background worker' });
    }
  }

  #hear(values: Values, reply: Reply): void {
    if ('progress' in reply) return this.#listener.progress(reply.progress);
    const next = this.#waiting;
    if ('error' in reply) {
      this.#stop();
      this.#listener.error(values, reply.error);
    } else {
      this.#lastTook = Date.now() - this.#startedAt;
      this.#running = this.#waiting = undefined;
      this.#listener.result(values, reply.result);
    }
    if (!next) return;
    clearTimeout(this.#timer);
    this.#start(next);
  }
}

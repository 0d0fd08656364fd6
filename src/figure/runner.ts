import { cached, keep } from '../math/cache';
import type { Values } from './params';
import type { Job, Reply } from './serve';

export type Spawn = () => Worker;

export interface Listener {
  progress(done: number): void;
  result(values: Values, result: unknown): void;
  error(values: Values, message: string): void;
}

/** A job older than this is abandoned for a newer one. A younger one finishes, so drags show results. */
const PATIENCE_MS = 400;
/** It is abandoned only once the requests have paused, or a long drag would show nothing. */
const SETTLE_MS = 120;

/** Runs one job at a time in a worker. Of the requests that arrive meanwhile, only the last runs. */
export class Runner {
  #spawn: Spawn;
  #listener: Listener;
  #worker?: Worker;
  /** The cache's keys that this worker has. */
  #seen = new Set<string>();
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
    if (values === this.#waiting) return;
    clearTimeout(this.#timer);
    this.#waiting = values === this.#running ? undefined : values;
    if (!this.#waiting) return;
    const abandon = (): void => {
      this.cancel();
      this.#start(values);
    };
    const patience = this.#startedAt + PATIENCE_MS - Date.now();
    this.#timer = setTimeout(abandon, Math.max(SETTLE_MS, patience));
  }

  cancel(): void {
    clearTimeout(this.#timer);
    if (!this.#running) return;
    this.#worker?.terminate();
    this.#worker = this.#running = this.#waiting = undefined;
    this.#seen.clear();
  }

  #start(values: Values): void {
    this.#running = values;
    this.#startedAt = Date.now();
    try {
      const worker = (this.#worker ??= this.#spawn());
      const hear = (reply: Reply): unknown => this.#worker === worker && this.#hear(values, reply);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => void hear(data);
      worker.onerror = () => void hear({ error: 'its model did not load' });
      const entries = cached().filter(([key]) => !this.#seen.has(key));
      for (const [key] of entries) this.#seen.add(key);
      worker.postMessage({ values, entries } satisfies Job<Values>);
    } catch {
      this.#hear(values, { error: 'this page may not start a background worker' });
    }
  }

  #hear(values: Values, reply: Reply): void {
    if ('progress' in reply) return this.#listener.progress(reply.progress);
    if ('entry' in reply) {
      this.#seen.add(reply.entry[0]);
      return keep(reply.entry);
    }
    const next = this.#waiting;
    if ('error' in reply) this.cancel();
    clearTimeout(this.#timer);
    this.#running = this.#waiting = undefined;
    if (next) this.#start(next);
    if ('error' in reply) this.#listener.error(values, reply.error);
    else this.#listener.result(values, reply.result);
  }
}

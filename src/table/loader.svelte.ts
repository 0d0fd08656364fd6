import { tick } from 'svelte';
import type { Figure } from '../figure/figure.svelte';
import { Runner, type Spawn } from '../figure/runner';
import { MAX_BYTES } from './limits';
import type { Digest } from './param';
import type { Reading } from './reading';

type Host = Pick<Figure, 'waiting' | 'cancel'>;

/** Reads files in a worker. The figure hears of a table only once it has been read without fault. */
export class Loader {
  /** Why the last table was refused. */
  problem = $state('');
  /** The tables read so far, under the names that the reader knows them by. */
  history: (Reading & { name: string })[] = $state.raw([]);

  #figure: Host;
  #runner: Runner;
  #file?: Blob;
  #name = '';

  constructor(figure: Host, spawn: Spawn, onread: (digest: Digest) => void) {
    this.#figure = figure;
    this.#runner = new Runner(spawn, {
      progress: (done) => (figure.waiting = { progress: done }),
      error: (_, message) => this.#refuse(message),
      result: (_, reading) => {
        this.#stopWaiting();
        this.history = [...this.history, { ...(reading as Reading), name: this.#name }];
        onread((reading as Reading).digest);
      },
    });
  }

  async load(file: Blob, name: string): Promise<void> {
    this.#runner.cancel();
    [this.#file, this.#name, this.problem] = [file, name, ''];
    if (file.size > MAX_BYTES) {
      const size = Math.ceil((10 * file.size) / 2 ** 20) / 10;
      return this.#refuse(`This table is ${size} MB, and the limit is 10 MB.`);
    }
    this.#figure.waiting = { progress: 0 };
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (this.#file !== file) return;
    if (bytes) this.#runner.request({ bytes });
    else this.#refuse('It could not be opened. Is it a folder, or has it moved?');
  }

  /** Forgets a table that is still being read, and any message. */
  drop(): void {
    this.#runner.cancel();
    this.#stopWaiting();
    this.problem = '';
  }

  async cancel(): Promise<void> {
    this.drop();
    this.#figure.cancel();
    // Going back to another table clears the message, so that has to happen first.
    await tick();
    this.problem = 'Cancelled.';
  }

  #refuse(message: string): void {
    this.#stopWaiting();
    this.problem = `${this.#name}: ${message}`;
  }

  #stopWaiting(): void {
    this.#file = undefined;
    this.#figure.waiting = undefined;
  }
}

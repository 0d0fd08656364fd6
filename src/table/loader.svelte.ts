import { tick } from 'svelte';
import type { Figure } from '../figure/figure.svelte';
import { Runner, type Spawn } from '../figure/runner';
import { MAX_BYTES, megabytes } from './limits';
import type { Digest } from './param';
import type { Answers } from './question';
import type { Reading } from './reading';

type Host = Pick<Figure, 'waiting' | 'cancel'>;

/** A file, the name that the reader knows it by, and what they have said about it. */
export interface Source {
  file: Blob;
  name: string;
  answers: Answers;
}

export type Attempt = Source & Reading;

/** Reads files in a worker. The figure hears of a table only once no fault or question is left. */
export class Loader {
  /** The last table, if it was refused or awaits an answer. */
  unsettled: Attempt | undefined = $state.raw();
  /** A message about no table in particular. */
  notice = $state('');
  /** The tables read so far. */
  history: (Attempt & { digest: Digest })[] = $state.raw([]);

  #figure: Host;
  #runner: Runner;
  #source?: Source;

  constructor(figure: Host, spawn: Spawn, onread: (digest: Digest) => void) {
    this.#figure = figure;
    this.#runner = new Runner(spawn, {
      progress: (done) => (figure.waiting = { progress: done }),
      error: () =>
        this.#refuse(
          'The script that reads tables did not start. Check the connection, and try again.',
        ),
      result: (_, reading) => {
        const attempt = { ...this.#source!, ...(reading as Reading) };
        const { digest } = attempt;
        this.#finish(digest ? undefined : attempt);
        if (!digest) return;
        this.history = [...this.history, { ...attempt, digest }];
        onread(digest);
      },
    });
  }

  async load(file: Blob, name: string, answers: Answers = {}): Promise<void> {
    this.#runner.cancel();
    const source = (this.#source = { file, name, answers });
    this.notice = '';
    // While its own table is read again, the control that the reader just used stays in place.
    if (this.unsettled?.file !== file) this.unsettled = undefined;
    if (file.size > MAX_BYTES)
      return this.#refuse(`This table is ${megabytes(file.size)}, and the limit is 10 MB.`);
    this.#figure.waiting = { progress: 0 };
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (this.#source !== source) return;
    if (bytes) this.#runner.request({ bytes, answers });
    else this.#refuse('It could not be opened. Is it a folder, or has it moved or changed?');
  }

  /** Reads a table again, with these answers besides any that are still on their way. */
  answer({ file, name, answers }: Source, more: Answers): void {
    const before = this.#source?.file === file ? this.#source.answers : answers;
    void this.load(file, name, { ...before, ...more });
  }

  /** Forgets a table that is still being read or asked about, and any message. */
  drop(): void {
    this.#runner.cancel();
    this.#finish();
    this.notice = '';
  }

  async cancel(): Promise<void> {
    this.drop();
    this.#figure.cancel();
    // Going back to another table clears the message, so that has to happen first.
    await tick();
    this.notice = 'Cancelled.';
  }

  #refuse(text: string): void {
    this.#finish({ ...this.#source!, problem: { text }, notes: [] });
  }

  #finish(unsettled?: Attempt): void {
    this.unsettled = unsettled;
    this.#source = this.#figure.waiting = undefined;
  }
}

import { silent } from '../math/progress';
import type { Definition } from './definition';
import { writeState } from './link';
import type { Values } from './params';
import { Runner, type Listener, type Spawn } from './runner';

const RECENT_KEPT = 12;

interface Run {
  model: Values;
  /** Absent until the model has run. */
  outcome?: { result: unknown };
  /** Computed ahead of need, and never forgotten. */
  ahead?: boolean;
}

/** A figure's results by their model parameters: those known, the one awaited, and those to come. */
export class Results {
  #definition: Definition;
  #runner?: Runner;
  #runs = new Map<string, Run>();
  #awaited?: Run;

  /** The listener hears only of what the reader has waited for. */
  constructor(definition: Definition, spawn: Spawn | undefined, listener: Listener) {
    this.#definition = definition;
    if (!definition.worker || !spawn) return;
    this.#runner = new Runner(spawn, {
      progress: (done) => this.#awaited && listener.progress(done),
      result: (model, result) => {
        const run = this.#runOf(model);
        run.outcome = { result };
        // During a drag, a result on the way to the awaited one is worth showing too.
        const heard = this.#awaited && (run === this.#awaited || !run.ahead);
        if (run === this.#awaited) this.#awaited = undefined;
        if (heard) listener.result(model, result);
        this.#work();
      },
      error: (model, message) => {
        const run = this.#runOf(model);
        run.ahead = false;
        if (run !== this.#awaited) return this.#work();
        this.#awaited = undefined;
        listener.error(model, message);
      },
    });
  }

  /** The result, if it can be had now. */
  peek(model: Values): Run['outcome'] {
    const run = this.#runOf(model);
    if (!this.#runner) run.outcome ??= { result: this.#definition.compute(model, silent) };
    return run.outcome;
  }

  /** The same, but otherwise the worker is asked, and the listener will hear. */
  get(model: Values): Run['outcome'] {
    const outcome = this.peek(model);
    this.#awaited = outcome ? undefined : this.#runOf(model);
    this.#work();
    return outcome;
  }

  /** Keeps a result that came with the page. */
  keep(model: Values, result: unknown): void {
    Object.assign(this.#runOf(model), { outcome: { result }, ahead: true });
  }

  /** Has the worker compute these whenever the reader is waiting for nothing else. */
  prepare(models: Values[]): void {
    for (const model of models) this.#runOf(model).ahead = true;
  }

  #runOf(model: Values): Run {
    const key = writeState(this.#definition, model);
    if (!this.#runs.has(key)) {
      const recent = [...this.#runs].filter(([, run]) => !run.ahead && run !== this.#awaited);
      if (recent.length >= RECENT_KEPT)
        this.#runs.delete((recent.find(([, run]) => !run.outcome) ?? recent[0])[0]);
      this.#runs.set(key, { model });
    }
    return this.#runs.get(key)!;
  }

  #work(): void {
    const next =
      this.#awaited ?? [...this.#runs.values()].find(({ ahead, outcome }) => ahead && !outcome);
    if (next) this.#runner?.request(next.model);
    else this.#runner?.cancel();
  }
}

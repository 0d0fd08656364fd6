import { silent } from '../math/progress';
import {
  defaultsOf,
  modelValues,
  presetValues,
  sceneOf,
  type Definition,
  type Preset,
} from './definition';
import { readState, writeState } from './link';
import type { Params, Values } from './params';
import { Runner, type Spawn } from './runner';

export type Status = 'still' | 'busy' | 'ready' | 'error';

/** A view's props: `let { figure }: ViewProps<typeof definition> = $props()`. */
export type ViewProps<D> =
  D extends Definition<infer P, infer _Result, infer Scene> ? { figure: Figure<P, Scene> } : never;

const RESULTS_KEPT = 12;

/** One figure's live state: what the reader asked for, and the latest scene that answers it. */
export class Figure<P extends Params = Params, Scene = unknown> {
  readonly definition: Definition;
  values: Values<P>;
  /** While a worker is busy, this still comes from the previous result. */
  scene: Scene;
  status: Status = $state('still');
  progress = $state(0);
  /** Why the model failed. */
  failure = $state('');
  /** What was wrong with the last link. */
  problems: string[] = $state.raw([]);
  /** The preset most recently on show, from which a clicker carries on. */
  lastPreset?: Preset;
  /** In an embed, the page as it arrived. */
  source?: string;
  /** Called after a change that the address should follow. */
  onchange?: (state: string) => void;

  #presetStates: string[];
  #runner?: Runner;
  #requested?: string;
  #results: [key: string, result: unknown][];
  /** The state that the scene shows. */
  #drawn: string;
  #shown: { model: Values; result: unknown };

  constructor(definition: Definition, shipped?: unknown, spawn?: Spawn) {
    this.definition = definition;
    this.#presetStates = definition.presets.map((preset) =>
      writeState(definition, presetValues(definition, preset)),
    );
    const values = defaultsOf(definition);
    const model = modelValues(definition, values);
    const result = shipped ?? definition.compute(model, silent);
    this.#shown = { model, result };
    this.#drawn = writeState(definition, values);
    this.#results = [[writeState(definition, model), result]];
    this.values = $state.raw(values as Values<P>);
    this.scene = $state.raw(sceneOf(definition, result, values) as Scene);
    if (definition.worker && spawn) {
      this.#runner = new Runner(spawn, {
        progress: (done) => (this.progress = done),
        result: (model, result) => this.#attempt(() => this.#receive(model, result)),
        // A job that has been superseded may fail unheard.
        error: (model, message) =>
          writeState(definition, model) === this.#requested && this.#fail(message),
      });
    }
  }

  get state(): string {
    return writeState(this.definition, this.values);
  }

  /** The preset that the current values equal, if any. */
  get preset(): Preset | undefined {
    return this.definition.presets[this.#presetStates.indexOf(this.state)];
  }

  /** Values pass through their link form, so the reader can reach no state that a link cannot. */
  set(changes: Partial<Values<P>>): void {
    const state = writeState(this.definition, { ...this.values, ...changes });
    if (state === this.state && !this.problems.length) return;
    this.open(state);
    this.onchange?.(this.state);
  }

  choose(preset: Preset): void {
    this.set(presetValues(this.definition, preset) as Values<P>);
  }

  reset(): void {
    this.set(defaultsOf(this.definition) as Values<P>);
  }

  /** Stops waiting for the worker, and goes back to the values that the scene shows. */
  cancel(): void {
    this.open(this.#drawn);
    this.onchange?.(this.state);
  }

  /** The props of a control or handle for one parameter. */
  bind<Name extends keyof P>(
    name: Name,
  ): P[Name] & { value: Values<P>[Name]; onchange: (value: Values<P>[Name]) => void } {
    return {
      ...(this.definition.params as P)[name],
      value: this.values[name],
      onchange: (value) => this.set({ [name]: value } as Partial<Values<P>>),
    };
  }

  /** Shows the state that a link names. */
  open(state: string): void {
    const { values, problems } = readState(this.definition, state);
    this.values = values as Values<P>;
    this.problems = problems;
    this.lastPreset = this.preset ?? this.lastPreset;
    this.refresh();
  }

  refresh(): void {
    this.#attempt(() => {
      const model = modelValues(this.definition, this.values);
      const key = writeState(this.definition, model);
      const known = this.#results.find(([other]) => other === key);
      if (known || !this.#runner) {
        this.#runner?.cancel();
        this.#requested = undefined;
        return this.#receive(model, known ? known[1] : this.definition.compute(model, silent));
      }
      this.#show('busy');
      if (key !== this.#requested) {
        this.#requested = key;
        this.progress = 0;
        this.#runner.request(model);
      }
    });
  }

  #receive(model: Values, result: unknown): void {
    const key = writeState(this.definition, model);
    // The first entry is the default, which Reset should always find at once.
    if (!this.#results.some(([other]) => other === key)) this.#results.push([key, result]);
    if (this.#results.length > RESULTS_KEPT) this.#results.splice(1, 1);
    this.#shown = { model, result };
    const wanted = writeState(this.definition, modelValues(this.definition, this.values));
    this.#show(key === wanted ? 'ready' : 'busy');
  }

  #show(status: Status): void {
    const { model, result } = this.#shown;
    const values = { ...this.values, ...model };
    const state = writeState(this.definition, values);
    // While a model parameter waits on the worker, there is nothing new to draw.
    if (state !== this.#drawn) this.scene = sceneOf(this.definition, result, values) as Scene;
    this.#drawn = state;
    this.status = status;
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error instanceof Error ? error.message : String(error));
    }
  }

  #fail(message: string): void {
    this.#requested = undefined;
    this.failure = message;
    this.status = 'error';
  }
}

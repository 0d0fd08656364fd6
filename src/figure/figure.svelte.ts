import type { Showing } from '../charts/parts';
import { silent } from '../math/progress';
import { remember } from '../math/remember';
import { Story } from '../story/story.svelte';
import {
  beatValues,
  defaultsOf,
  modelValues,
  presetValues,
  sceneOf,
  type Definition,
  type Preset,
} from './definition';
import { readBeat, readState, writeState } from './link';
import type { Params, Values } from './params';
import { Results } from './results';
import type { Spawn } from './runner';

export type Status = 'still' | 'busy' | 'ready' | 'error';

/** A view's props: `let { figure }: ViewProps<typeof definition> = $props()`. */
export type ViewProps<D> =
  D extends Definition<infer P, infer _Result, infer Scene> ? { figure: Figure<P, Scene> } : never;

export interface Opening {
  /** Starts on its first beat, and not as the whole instrument. */
  staged?: boolean;
  /** Another beat to start on. */
  beat?: number;
  /** The result that it opens on, when the build has computed it. */
  shipped?: unknown;
  spawn?: Spawn;
}

const presetStatesOf = remember((definition: Definition) =>
  definition.presets.map((preset) => writeState(definition, presetValues(definition, preset))),
);

/** One figure's live state: what the reader asked for, and the latest scene that answers it. */
export class Figure<P extends Params = Params, Scene = unknown> {
  readonly definition: Definition;
  readonly story: Story;
  values: Values<P>;
  /** Every parameter, as in a link. */
  readonly state: string;
  /** While a worker is busy, this still comes from the previous result. */
  scene: Scene;
  /** Set while something besides the model is awaited, such as a reader's file. */
  waiting: { progress: number } | undefined = $state.raw();
  /** Why the model failed. */
  failure = $state('');
  /** What was wrong with the last link. */
  problems: string[] = $state.raw([]);
  /** The only parts to show, when an embed's address names some. */
  only: string[] | undefined = $state.raw();
  /** The preset most recently on show, from which a clicker carries on. */
  lastPreset?: Preset;
  /** In an embed, the page as it arrived. */
  source?: string;
  /** Called after a change that the address should follow. */
  onchange?: (link: string) => void;
  /** Takes the reader to a beat, or without one to the whole instrument. An article scrolls there. */
  visit = (index?: number): void => {
    if (index === undefined) this.story.onStage = false;
    else this.perform(index);
    this.onchange?.(this.link);
  };

  #status: Status = $state('still');
  #progress = $state(0);
  #results: Results;
  /** The state that the scene shows. */
  #drawn: string;
  #shown: { model: Values; result: unknown };
  /** The scenes of beats, by their state. */
  #scenes: Record<string, unknown> = {};

  constructor(definition: Definition, { staged = false, beat = 0, shipped, spawn }: Opening = {}) {
    this.definition = definition;
    this.story = new Story(definition.beats ?? []);
    this.story.onStage = staged;
    this.story.index = beat;
    this.#results = new Results(definition, spawn, {
      progress: (done) => (this.#progress = done),
      result: (model, result) => this.#attempt(() => this.#show({ model, result })),
      error: (_, message) => this.#fail(message),
    });
    const values = staged ? beatValues(definition, beat) : defaultsOf(definition);
    const model = modelValues(definition, values);
    const result = shipped ?? definition.compute(model, silent);
    this.#results.keep(model, result);
    this.#shown = { model, result };
    this.#drawn = writeState(definition, values);
    this.values = $state.raw(values as Values<P>);
    this.state = $derived(writeState(definition, this.values));
    this.scene = $state.raw(sceneOf(definition, result, values) as Scene);
  }

  get status(): Status {
    return this.waiting ? 'busy' : this.#status;
  }

  get progress(): number {
    return this.waiting?.progress ?? this.#progress;
  }

  /** What `open` needs to come back here: the state, or on a stage the beat and the reader's changes. */
  get link(): string {
    const { onStage, beat, changes } = this.story;
    if (!onStage) return this.state;
    return [`beat=${beat.name}`, writeState(this.definition, changes)].filter(Boolean).join('&');
  }

  /** The preset that the current values equal, if any. */
  get preset(): Preset | undefined {
    return this.definition.presets[presetStatesOf(this.definition).indexOf(this.state)];
  }

  /** Whether the values are the defaults or the latest beat's own. */
  get authored(): boolean {
    const { definition, story } = this;
    return [defaultsOf(definition), beatValues(definition, story.index)].some(
      (values) => writeState(definition, values) === this.state,
    );
  }

  /** How a part is shown now, if it is. A view may ask, to make room for it. */
  shows(part: string): Showing {
    const { parts = {}, passing = [] } = this.definition;
    if (!Object.hasOwn(parts, part))
      throw new Error(`The view of “${this.definition.title}” names an unknown part "${part}".`);
    if (this.only) return this.only.includes(part) && 'shown';
    const { onStage, beat } = this.story;
    if (!onStage) return !passing.includes(part) && 'shown';
    return beat.dim?.includes(part) ? 'dimmed' : beat.show.includes(part) && 'shown';
  }

  /** Values pass through their link form, so the reader can reach no state that a link cannot. */
  set(changes: Partial<Values<P>>): void {
    const state = writeState(this.definition, { ...this.values, ...changes });
    if (state === this.state && !this.problems.length) return;
    const { values, problems } = readState(this.definition, state);
    if (this.story.onStage) this.#keepChanges(values);
    this.#take(values, problems);
    this.onchange?.(this.link);
  }

  choose(preset: Preset): void {
    this.set(presetValues(this.definition, preset) as Values<P>);
  }

  reset(): void {
    const { onStage, index } = this.story;
    this.set(
      (onStage ? beatValues(this.definition, index) : defaultsOf(this.definition)) as Values<P>,
    );
  }

  /** Stops waiting for the worker, and goes back to the values that the scene shows. */
  cancel(): void {
    this.set(readState(this.definition, this.#drawn).values as Values<P>);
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

  /** Shows what a link names: a beat on the stage, or else a state of the whole instrument. */
  open(link: string): void {
    const { index, problems: unknown } = readBeat(this.definition, link);
    this.story.onStage = index !== undefined;
    const start = index === undefined ? undefined : beatValues(this.definition, index);
    const { values, problems } = readState(this.definition, link, start);
    if (index === undefined) return this.#take(values, [...unknown, ...problems]);
    this.story.index = index;
    this.#keepChanges(values);
    this.perform(index, [...unknown, ...problems]);
  }

  /** Puts a beat on the stage, and gets the others ready. */
  perform(index: number, problems: string[] = []): void {
    const { definition, story } = this;
    story.onStage = true;
    story.moveTo(index);
    this.#results.prepare(
      story.beats.map((_, i) => modelValues(definition, beatValues(definition, i))),
    );
    this.#take({ ...defaultsOf(definition), ...story.values }, problems);
  }

  /** A copy of the figure at a beat, if that beat's result is in. Its scene is kept. */
  understudy(beat: number): Figure | undefined {
    const { definition } = this;
    const known = this.#results.peek(modelValues(definition, beatValues(definition, beat)));
    if (!known) return;
    const copy = new Figure(definition, { staged: true, beat, shipped: known.result });
    this.#scenes[copy.state] ??= copy.scene;
    return copy;
  }

  refresh(): void {
    this.#attempt(() => {
      const model = modelValues(this.definition, this.values);
      if (this.#status !== 'busy') this.#progress = 0;
      // A worker that cannot start fails at once, so the wait has to begin first.
      this.#status = 'busy';
      const known = this.#results.get(model);
      if (this.#status === 'busy') this.#show(known ? { model, ...known } : this.#shown);
    });
  }

  #keepChanges(values: Values): void {
    const { params } = this.definition;
    const own = beatValues(this.definition, this.story.index);
    this.story.changes = Object.fromEntries(
      Object.entries(values).filter(
        ([name, value]) => params[name].write(value) !== params[name].write(own[name]),
      ),
    );
  }

  #take(values: Values, problems: string[]): void {
    // Many beats change only the parts on show, and equal values would redraw every mark.
    if (writeState(this.definition, values) !== this.state) this.values = values as Values<P>;
    if (problems.length || this.problems.length) this.problems = problems;
    this.lastPreset = this.preset ?? this.lastPreset;
    this.refresh();
  }

  #show({ model, result }: { model: Values; result: unknown }): void {
    const values = { ...this.values, ...model };
    const state = writeState(this.definition, values);
    // While a model parameter waits on the worker, there is nothing new to draw.
    if (state !== this.#drawn)
      this.scene = (this.#scenes[state] ?? sceneOf(this.definition, result, values)) as Scene;
    this.#shown = { model, result };
    this.#drawn = state;
    this.#status = state === this.state ? 'ready' : 'busy';
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#fail(error instanceof Error ? error.message : String(error));
    }
  }

  #fail(message: string): void {
    this.failure = message;
    this.#status = 'error';
  }
}

import type { Progress } from '../math/progress';
import { valuesAt, type Beat } from '../story/beats';
import type { Table } from '../teach/sharing';
import type { ModelValues, Params, Values } from './params';
import { serve } from './serve';

export interface Preset<P extends Params = Params> {
  /** Its name in links. */
  name: string;
  label: string;
  /** One line on what to notice. */
  caption: string;
  /** What differs from the defaults. */
  values: Partial<Values<P>>;
}

export interface Readout<Scene = unknown> {
  label: string;
  value(scene: Scene): number;
  format(value: number): string;
  /** The colour it shares with its marks. */
  role?: 'method' | 'baseline' | 'harm' | 'safe';
}

export interface Definition<P extends Params = Params, Result = unknown, Scene = unknown> {
  /** The question that the figure answers. */
  title: string;
  /** How to read the picture, and what to touch. It must stand alone in an embed. */
  caption: string;
  params: P;
  /** In teaching order. */
  presets: Preset<NoInfer<P>>[];
  /** The label of each piece that the view wraps in `Show`. A readout's name makes it a part too. */
  parts?: Record<string, string>;
  /** The parts that only beats show, and the whole instrument leaves out. */
  passing?: string[];
  /** In teaching order. */
  beats?: Beat<Values<NoInfer<P>>>[];
  /** It draws what the paper found, and simulates nothing. */
  reported?: boolean;
  /** Runs `compute` in a worker, and ships its opening result with the page as JSON. */
  worker?: boolean;
  /** Runs the model. It never sees a view parameter. */
  compute(values: ModelValues<P>, progress: Progress): Result;
  /** Cheap work on the result, redone on every change. Without it, the scene is the result. */
  measure?(result: Result, values: Values<P>): Scene;
  readouts: Record<string, Readout<NoInfer<Scene>>>;
  /** One sentence on what the figure shows now. */
  summary(scene: NoInfer<Scene>, values: Values<P>): string;
  table(scene: NoInfer<Scene>, values: Values<P>): Table;
  provenance: { paper: string; ours: string; omitted: string };
}

export function defineFigure<P extends Params, Result, Scene = Result>(
  definition: Definition<P, Result, Scene>,
): Definition<P, Result, Scene> {
  // A definition's file doubles as its worker's entry point.
  if ('WorkerGlobalScope' in globalThis) serve(definition.compute);
  return definition;
}

export function defaultsOf({ params }: Definition): Values {
  return Object.fromEntries(Object.entries(params).map(([name, param]) => [name, param.default]));
}

export function presetValues(definition: Definition, preset: Preset): Values {
  return { ...defaultsOf(definition), ...preset.values };
}

export function beatValues(definition: Definition, index: number): Values {
  return { ...defaultsOf(definition), ...valuesAt(definition.beats ?? [], index) };
}

export function modelValues({ params }: Definition, values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !params[name].view));
}

export function sceneOf(definition: Definition, result: unknown, values: Values): unknown {
  return definition.measure ? definition.measure(result, values) : result;
}

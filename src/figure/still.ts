// The build's side of a figure: nothing here reaches a browser.
import { render } from 'svelte/server';
import { silent } from '../math/progress';
import { remember } from '../math/remember';
import { modelValues, sceneOf, type Definition } from './definition';
import { Figure } from './figure.svelte';
import Frame from './Frame.svelte';
import { readState, writeState } from './link';
import type { Parts } from './start';

const resultsOf = remember((_: Definition) => new Map<string, unknown>());

/** Runs a figure at a state. Its article, embed, poster and card then share the one result. */
export function evaluate(definition: Definition, state = ''): { result: unknown; scene: unknown } {
  const { values, problems } = readState(definition, state);
  if (problems.length) throw new Error(problems.join(' '));
  const model = modelValues(definition, values);
  const key = writeState(definition, model);
  const known = resultsOf(definition);
  if (!known.has(key)) known.set(key, definition.compute(model, silent));
  return { result: known.get(key), scene: sceneOf(definition, known.get(key), values) };
}

export interface Still {
  /** The view's own style elements. */
  head: string;
  body: string;
  /** The default result as JSON that is safe inside a script element, for figures with a worker. */
  shipped?: string;
}

export async function renderStill(name: string, { definition, View }: Parts): Promise<Still> {
  const { result } = evaluate(definition);
  const shipped = definition.worker ? JSON.stringify(result).replaceAll('<', '\\u003c') : undefined;
  const figure = new Figure(definition, shipped ? JSON.parse(shipped) : result);
  const { head, body } = await render(Frame, { props: { figure, View }, idPrefix: name });
  return { head, body, shipped };
}

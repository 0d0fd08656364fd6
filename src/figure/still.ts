// The build's side of a figure: nothing here reaches a browser.
import { render } from 'svelte/server';
import { silent } from '../math/progress';
import { remember } from '../math/remember';
import { beatValues, modelValues, sceneOf, type Definition } from './definition';
import { Figure } from './figure.svelte';
import Frame from './Frame.svelte';
import { readState, writeState } from './link';
import type { Parts } from './start';
import Whole from './Whole.svelte';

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
  /** The result that it opens on, as JSON that is safe inside a script element, for figures with a worker. */
  shipped?: string;
}

/** The figure on its first beat, or else whole, with the result that a browser will be given. */
function open(definition: Definition, staged: boolean): { figure: Figure; shipped?: string } {
  const { result } = evaluate(
    definition,
    staged ? writeState(definition, beatValues(definition, 0)) : '',
  );
  const shipped = definition.worker ? JSON.stringify(result).replaceAll('<', '\\u003c') : undefined;
  return {
    figure: new Figure(definition, { staged, shipped: shipped ? JSON.parse(shipped) : result }),
    shipped,
  };
}

/**
 * A staged figure is its story's first beat. One that paragraphs narrate is followed by the whole,
 * for where there is no stage.
 */
export async function renderStill(
  name: string,
  { definition, View }: Parts,
  staged = false,
  narrated = staged,
): Promise<Still> {
  const { figure, shipped } = open(definition, staged);
  const { head, body } = await render(Frame, {
    props: { figure, View, narrated },
    idPrefix: name,
  });
  if (!narrated) return { head, body, shipped };
  const props = { figure: open(definition, false).figure, View };
  const whole = await render(Whole, { props, idPrefix: `${name}-whole` });
  // Nothing hydrates it, so it needs none of Svelte's markers.
  return { head: head + whole.head, body: body + whole.body.replace(/<!--.*?-->/g, ''), shipped };
}

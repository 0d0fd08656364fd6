import { flushSync, hydrate, type Component } from 'svelte';
import type { Definition } from './definition';
import { Figure } from './figure.svelte';
import Frame from './Frame.svelte';
import type { Spawn } from './runner';

export type View = Component<{ figure: Figure }>;

export interface Parts {
  definition: Definition;
  View: View;
  spawn?: Spawn;
}

/** Brings a built still to life in the given state. If that throws, the still is put back. */
export function start(
  root: HTMLElement,
  { definition, View, spawn }: Parts,
  state: string,
): Figure {
  const still = root.innerHTML;
  try {
    const shipped = document.getElementById(`${root.id}-result`)?.textContent;
    const figure = new Figure(definition, shipped ? JSON.parse(shipped) : undefined, spawn);
    hydrate(Frame, { target: root, props: { figure, View, root } });
    figure.open(state);
    flushSync();
    return figure;
  } catch (error) {
    root.innerHTML = still;
    throw error;
  }
}

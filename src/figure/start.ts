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

/** Brings a built still to life, and has `open` set it. If that throws, the still is put back. */
export function start(
  root: HTMLElement,
  { definition, View, spawn }: Parts,
  open: (figure: Figure) => void,
): Figure {
  const still = root.innerHTML;
  try {
    const json = document.getElementById(`${root.id}-result`)?.textContent;
    const staged = root.hasAttribute('data-stage');
    const figure = new Figure(definition, {
      staged,
      shipped: json ? JSON.parse(json) : undefined,
      spawn,
    });
    hydrate(Frame, { target: root, props: { figure, View, root, narrated: staged } });
    open(figure);
    flushSync();
    return figure;
  } catch (error) {
    root.innerHTML = still;
    throw error;
  }
}

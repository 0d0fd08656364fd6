import { flushSync, hydrate, mount, type Component } from 'svelte';
import type { Definition } from './definition';
import { Figure } from './figure.svelte';
import Frame from './Frame.svelte';
import type { Spawn } from './runner';
import { withstandTranslation } from './translation';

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
    const props = { figure, View, root, narrated: root.matches('.story > *') };
    // A translated still is no longer the markup that Svelte wrote, so it is drawn afresh.
    if (root.querySelector('font')) {
      const whole = root.querySelector('.whole') ?? '';
      root.replaceChildren();
      mount(Frame, { target: root, props, intro: false });
      root.append(whole);
    } else hydrate(Frame, { target: root, props });
    withstandTranslation();
    open(figure);
    flushSync();
    return figure;
  } catch (error) {
    root.innerHTML = still;
    throw error;
  }
}

// A beat's first drawing costs about twice a later one, since the engine has yet to compile its marks.
// So each is drawn once, off the page, while the reader is idle.
import { mount, unmount } from 'svelte';
import type { Figure } from '../figure/figure.svelte';
import Frame from '../figure/Frame.svelte';
import type { View } from '../figure/start';

/**
 * Gives a function that rehearses the beats whose results are in, one in each idle spell, and each
 * of them once. Safari has no such spells.
 */
export function rehearsal(figure: Figure, View: View): () => void {
  const left = new Set([...figure.story.beats.keys()].slice(1));
  function next(): void {
    for (const beat of left) {
      const understudy = figure.understudy(beat);
      if (!understudy) continue;
      left.delete(beat);
      const props = { figure: understudy, View, narrated: true };
      void unmount(mount(Frame, { target: document.createElement('div'), props, intro: false }));
      return rehearse();
    }
  }
  const rehearse = (): void => void (left.size && window.requestIdleCallback?.(next));
  return rehearse;
}

// A beat's first drawing costs about twice a later one, since the engine has yet to compile its marks.
// So each is drawn once, off the page, while the reader is idle.
import { mount, unmount } from 'svelte';
import type { Figure } from '../figure/figure.svelte';
import Frame from '../figure/Frame.svelte';
import type { View } from '../figure/start';

/** Rehearses the beats whose results are in, one in each idle spell. Safari has no such spells. */
export function rehearse(figure: Figure, View: View): void {
  window.requestIdleCallback?.(() => {
    const understudy = figure.understudy();
    if (!understudy) return;
    const props = { figure: understudy, View, narrated: true };
    void unmount(mount(Frame, { target: document.createElement('div'), props, intro: false }));
    rehearse(figure, View);
  });
}

import { showFailure } from '../figure/failure';
import type { Figure } from '../figure/figure.svelte';
import { loadParts } from '../figure/load';
import { reloadToRecover } from '../figure/reload';
import { start, type Parts } from '../figure/start';

/** Wakes a task's figure as it nears the screen. `adapt` must be what the build gave its still. */
export function wakeWhenNear(
  task: HTMLElement,
  adapt: (parts: Parts) => Parts,
  open: (figure: Figure) => void,
): void {
  const root = task.querySelector<HTMLElement>('[data-figure]')!;
  async function wake(retrying: boolean): Promise<void> {
    try {
      start(root, adapt(await loadParts(root)), (figure) => {
        figure.refresh();
        open(figure);
      });
    } catch {
      showFailure(root, () => wake(true));
      void reloadToRecover(retrying);
    }
  }
  const observer = new IntersectionObserver(
    (sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      void wake(false);
    },
    { rootMargin: '400px 0px' },
  );
  observer.observe(task);
}

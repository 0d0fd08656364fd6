import { meta } from '../teach/meta';
import { reportHeight } from '../teach/height';
import { showFailure } from './failure';
import { readFragment, writeFragment } from './fragment';
import { start, type Parts } from './start';

/** Starts the one figure of an embed page, whose whole fragment is its state. */
export function startEmbed(root: HTMLElement, parts: Parts): void {
  // From disk or a sandbox the page cannot fetch itself, so its offline copy starts from this.
  const source = import.meta.env.DEV ? undefined : document.documentElement.outerHTML;
  const state = (): string => readFragment() || meta('opening-state');
  const attempt = (): void => {
    try {
      const figure = start(root, parts, state());
      figure.source = source;
      figure.onchange = writeFragment;
      addEventListener('hashchange', () => figure.open(state()));
    } catch {
      showFailure(root, attempt);
    }
  };
  attempt();
  reportHeight(root.parentElement!);
}

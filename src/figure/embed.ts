import { meta } from '../teach/meta';
import { reportHeight } from '../teach/height';
import { sealed } from '../teach/seal';
import { showFailure } from './failure';
import type { Figure } from './figure.svelte';
import { readFragment, writeFragment } from './fragment';
import { readParts } from './link';
import { start, type Parts } from './start';

function open(figure: Figure): void {
  const { parts, problems } = readParts(figure.definition, location.search);
  figure.only = parts;
  figure.open(readFragment() || meta('opening-state'));
  figure.problems = [...problems, ...figure.problems];
}

/** Starts the one figure of an embed page, whose whole fragment is its state. */
export function startEmbed(root: HTMLElement, parts: Parts): void {
  // From disk or a sandbox the page cannot fetch itself, so its offline copy starts from this.
  const source = import.meta.env.DEV ? undefined : document.documentElement.outerHTML;
  const query = new URLSearchParams(location.search);
  for (const option of ['mode', 'steps']) document.body.dataset[option] ??= query.get(option) ?? '';
  const attempt = (): void => {
    try {
      const figure = start(root, parts, open);
      figure.source = source;
      figure.onchange = (link) => writeFragment(sealed(link));
      addEventListener('hashchange', () => open(figure));
      // A lecture holds this page in a frame that has no address.
      root.addEventListener('link', (event) => figure.open((event as CustomEvent<string>).detail));
    } catch {
      showFailure(root, attempt);
    }
  };
  if (document.querySelector('.scripted')) attempt();
  reportHeight(root.parentElement!);
}

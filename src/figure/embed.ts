import { showFailure } from './failure';
import { readFragment, writeFragment } from './fragment';
import { start, type Parts } from './start';

/** Starts the one figure of an embed page, whose whole fragment is its state. */
export function startEmbed(root: HTMLElement, parts: Parts): void {
  try {
    const figure = start(root, parts, readFragment());
    figure.onchange = writeFragment;
    addEventListener('hashchange', () => figure.open(readFragment()));
  } catch {
    showFailure(root, () => startEmbed(root, parts));
  }
}

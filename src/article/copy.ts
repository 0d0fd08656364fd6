import { copySelected } from '../teach/clipboard';

/** A fold's Copy button. */
export function enableCopy(fold: HTMLElement): void {
  const [, entry, button, status] = fold.children;
  async function copy(): Promise<void> {
    getSelection()?.selectAllChildren(entry);
    status.textContent = await copySelected(entry.textContent);
  }
  Object.assign(button, { disabled: false, onclick: copy });
}

/** A fold's Copy button. Where the clipboard is denied, the text is left selected. */
export function enableCopy(fold: HTMLElement): void {
  const [, entry, button, status] = fold.children;
  async function copy(): Promise<void> {
    getSelection()?.selectAllChildren(entry);
    try {
      await navigator.clipboard.writeText(entry.textContent);
      status.textContent = 'Copied.';
    } catch {
      status.textContent = 'This page may not copy for you. The text is selected.';
    }
  }
  Object.assign(button, { disabled: false, onclick: copy });
}

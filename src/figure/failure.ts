/**
 * Tells the reader that a figure's script failed, and leaves its still in place. The page's head
 * holds a copy of this function's text, for when no script loads at all, so it uses no imports.
 */
export function showFailure(root: HTMLElement, retry: () => void): void {
  if (root.dataset.state === 'error') return;
  const notice = document.createElement('p');
  notice.className = 'notice';
  notice.role = 'alert';
  notice.append('This figure’s script did not load, so it is a still picture for now. ');
  const button = notice.appendChild(document.createElement('button'));
  button.textContent = 'Retry';
  button.onclick = () => {
    notice.remove();
    root.dataset.state = 'still';
    retry();
  };
  root.firstElementChild?.after(notice);
  root.dataset.state = 'error';
  // A story that cannot follow its paragraphs shows its whole figure.
  root.parentElement?.classList.remove('pinned');
}

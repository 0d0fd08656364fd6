import { mount, unmount } from 'svelte';
import ShareDialog from './ShareDialog.svelte';
import type { Sharing } from './sharing';

/** `current` is read reactively, so the dialog follows the figure while it is open. */
export function openShare(current: () => Sharing): void {
  if (document.querySelector('dialog[open]')) return;
  const dialog = mount(ShareDialog, {
    target: document.body,
    props: { current, onclose: () => unmount(dialog) },
  });
}

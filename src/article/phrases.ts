// A phrase changes its figure in place. When that means scrolling, the reader is shown the way back.
import { prefersStill } from '../charts/motion.svelte';

const behavior = (): ScrollBehavior => (prefersStill() ? 'auto' : 'smooth');

let withdraw: (() => void) | undefined;

function offerReturn(phrase: HTMLElement): void {
  withdraw?.();
  const button = document.querySelector('main')!.appendChild(document.createElement('button'));
  button.className = 'return';
  button.textContent = 'Back to the text';
  button.onclick = () => {
    phrase.scrollIntoView({ behavior: behavior(), block: 'center' });
    phrase.focus({ preventScroll: true });
  };
  // It shows while the phrase is out of sight, and goes for good once the reader is back.
  let left = false;
  const observer = new IntersectionObserver((entries) => {
    button.hidden = entries.at(-1)!.isIntersecting;
    if (left && button.hidden) withdraw?.();
    left ||= !button.hidden;
  });
  observer.observe(phrase);
  withdraw = () => {
    observer.disconnect();
    button.remove();
  };
}

/** `apply` sets the figure that a fragment names, and gives its root. */
export function enablePhrases(apply: (hash: string) => HTMLElement | undefined): void {
  addEventListener('click', (event) => {
    const phrase = (event.target as Element).closest<HTMLAnchorElement>('a.set');
    if (!phrase || event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    const root = apply(phrase.hash);
    const drawing = root?.querySelector('.panel')?.getBoundingClientRect();
    if (!root || !drawing || (drawing.top >= 0 && drawing.bottom <= innerHeight)) return;
    root.scrollIntoView({ behavior: behavior() });
    offerReturn(phrase);
  });
}

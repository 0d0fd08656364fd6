/** Where a browser has no popovers, a term leads to its entry in the glossary. */
export function enableTerm(term: HTMLElement): void {
  if ('popover' in HTMLElement.prototype) return;
  const definition = document.getElementById(term.getAttribute('popovertarget')!)!;
  term.onclick = () => definition.querySelector('a')!.click();
}

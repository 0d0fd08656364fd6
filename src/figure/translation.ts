// Chrome's translator swaps text nodes for <font> elements, and Svelte goes on writing to the nodes
// that it lost. So each goes back, empty, beside its translation, which lasts until Svelte's next word.

interface Swap {
  /** What each node said. */
  texts: Map<Text, string>;
  fonts: Element[];
}

const swaps = new WeakMap<Node, Swap>();
let observer: MutationObserver | undefined;

const isFont = (node: Node): node is Element => node.nodeName === 'FONT';
const isWords = (node: Node): node is Text => node instanceof Text && node.data.trim() !== '';

/** Gives an element its own text again, which a translator at work will find and translate. */
function undo(parent: Node, added: Node[], written: Set<Node>): void {
  const { texts, fonts } = swaps.get(parent)!;
  swaps.delete(parent);
  // "Show original" may have put copies in the fonts' place.
  if (fonts.some((font) => !font.parentNode))
    for (const node of added) if (node instanceof Text && !texts.has(node)) node.remove();
  for (const font of fonts) font.remove();
  for (const [text, said] of texts) if (!written.has(text)) text.data = said;
}

function keep(parent: Element, lost: Text[], fonts: Element[]): void {
  // A drawing cannot show a font element at all.
  if (parent instanceof SVGElement) {
    parent.setAttribute('translate', 'no');
    return fonts.forEach((font, i) => font.replaceWith(lost[i] ?? ''));
  }
  const swap: Swap = swaps.get(parent) ?? { texts: new Map(), fonts: [] };
  swaps.set(parent, swap);
  swap.fonts.push(...fonts);
  lost.forEach((text, i) => {
    swap.texts.set(text, text.data);
    text.data = '';
    (fonts[i] ?? fonts.at(-1)).before(text);
  });
}

function review(records: MutationRecord[]): void {
  const changes = new Map<Element, { added: Node[]; removed: Node[] }>();
  for (const { target, addedNodes, removedNodes } of records) {
    const parent = (target instanceof Text ? target.parentNode : target) as Element;
    const { added = [], removed = [] } = changes.get(parent) ?? {};
    added.push(...addedNodes);
    removed.push(...removedNodes);
    if (parent) changes.set(parent, { added, removed });
  }
  for (const [parent, { added, removed }] of changes) {
    const fonts = added.filter(isFont).filter((font) => font.parentNode === parent);
    const lost = removed.filter(isWords).filter((text) => !text.parentNode);
    if (!fonts.length) {
      if (swaps.has(parent)) undo(parent, added, new Set(records.map(({ target }) => target)));
    } else if (parent.closest('[data-figure], dialog')) keep(parent, lost, fonts);
  }
  observer!.takeRecords();
}

let labels: typeof import('../teach/labels') | undefined;
let translated = false;

function begin(): void {
  translated = true;
  import('../teach/labels').then(
    (module) => (labels = module).translateLabels(),
    // Without it, the labels stay in English.
    () => {},
  );
}

/** Keeps the page's figures live if it is translated. Until then, it only looks out for a font. */
export function withstandTranslation(): void {
  if (observer) return;
  observer = new MutationObserver((records) => {
    if (!translated && records.some(({ addedNodes }) => [...addedNodes].some(isFont))) begin();
    if (translated) review(records);
    labels?.translateLabels();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  if (document.querySelector('font')) begin();
}

// Translators skip the words in a drawing. So each label is also put in a paragraph that nobody
// sees, with its numbers left blank, and what becomes of that paragraph is written back.

const NUMBER = /[−-]?\d+(?:[.,]\d+)*/g;
/** A lone letter is a symbol. */
const WORD = /[a-z]{2}/i;

const paragraphs = new Map<string, HTMLElement>();
const labels = new WeakMap<Node, { english: string; shown: string }>();

function paragraphFor(phrase: string): HTMLElement {
  if (!paragraphs.has(phrase)) {
    const paragraph = document.body.appendChild(document.createElement('p'));
    paragraph.ariaHidden = 'true';
    // Within the window, since a translator leaves what is out of sight for later.
    paragraph.style.cssText = 'position:fixed;top:0;opacity:0;pointer-events:none;user-select:none';
    for (const [i, text] of phrase.split(/({\d+})/).entries()) {
      const blank = { translate: false, textContent: text };
      paragraph.append(i % 2 ? Object.assign(document.createElement('span'), blank) : text);
    }
    paragraphs.set(phrase, paragraph);
  }
  return paragraphs.get(phrase)!;
}

function translation(english: string): string {
  const numbers: string[] = [];
  const phrase = english.replace(NUMBER, (number) => `{${numbers.push(number) - 1}}`);
  const { textContent } = paragraphFor(phrase);
  // A translation that has lost a number is worse than none.
  if (!textContent || numbers.some((_, i) => !textContent.includes(`{${i}}`))) return english;
  return textContent.replace(/{(\d+)}/g, (_, i) => numbers[i]);
}

/** Brings every drawing's labels up to date, with their views and with the translator. */
export function translateLabels(): void {
  for (const { childNodes } of document.querySelectorAll('.panel > svg :is(text, tspan)'))
    for (const node of childNodes) {
      if (!(node instanceof Text)) continue;
      const known = labels.get(node);
      const english = known?.shown === node.data ? known.english : node.data;
      const shown = WORD.test(english) ? translation(english) : english;
      labels.set(node, { english, shown });
      if (shown !== node.data) node.data = shown;
    }
}

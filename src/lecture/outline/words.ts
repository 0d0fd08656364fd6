// An article's markup as plain text, which is all that notes and exports hold.

const grouped = (text: string): string => (/^([\p{L}\d.]+|.)$/u.test(text) ? text : `(${text})`);
const SPACED = /^[=+×⋅⊙≤≥<>≈→←∝∈]$/;

/** MathML on one line, as it would be typed in a mail. */
function formula(node: Element): string {
  const parts = [...node.children].map(formula);
  const [a, b, c] = parts;
  const text = node.textContent;
  switch (node.localName) {
    case 'annotation':
      return '';
    case 'mo':
      return SPACED.test(text) || (text === '−' && node.previousElementSibling?.matches(':not(mo)'))
        ? ` ${text} `
        : text
            .replace(/^,$/, ', ')
            .replace('\u2061', node.nextElementSibling?.textContent.startsWith('(') ? '' : ' ');
    case 'mfrac':
      return `${grouped(a)}/${grouped(b)}`;
    case 'msub':
    case 'munder':
      return `${a}_${grouped(b)} `;
    case 'msup':
      return `${a}^${grouped(b)} `;
    case 'mover':
      return a + b;
    case 'msubsup':
    case 'munderover':
      return `${a}_${grouped(b)}^${grouped(c)} `;
    case 'msqrt':
      return `√${grouped(parts.join(''))}`;
    default:
      return parts.length ? parts.join('') : text;
  }
}

export function wordsOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const aside of copy.querySelectorAll('.unseen, .tag, style, [data-kind=predict]'))
    aside.remove();
  for (const maths of copy.querySelectorAll('.katex'))
    maths.replaceWith(formula(maths.querySelector('math')!).trim());
  // An equation reads as its symbols, and then as the sentence that its glosses make.
  for (const equation of copy.querySelectorAll('.equation'))
    equation.replaceWith(
      ['.symbols', '.gloss']
        .map((row) => [...equation.querySelectorAll(row)].map((part) => part.textContent).join(' '))
        .join(': '),
    );
  for (const block of copy.querySelectorAll('p, li, div')) block.after(' ');
  return copy.textContent
    .replace(/\s+/g, ' ')
    .replace(/ ([,.;:)/](?!\d))/g, '$1')
    .trim();
}

/** A stop after a capital or "al" is an initial's or a citation's. */
export const sentencesOf = (text: string): string[] =>
  text.split(/(?<=[.?!]”?)(?<!\b[A-Z]\.|\bal\.) (?=[A-Z“])/);

export const firstSentence = (text: string): string => sentencesOf(text)[0];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Makes text safe between tags, or inside a double-quoted attribute. */
export const escapeMarkup = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

/** The build's HTML parser lowers the case of tags such as `clipPath`, and an SVG file minds. */
export const recased = (svg: string): string =>
  svg.replace(
    /(<\/?(?:clip|text|linear|radial))([pg])/g,
    (_, start, letter) => start + letter.toUpperCase(),
  );

/** Breaks text into lines that fit, as judged by `fits`. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

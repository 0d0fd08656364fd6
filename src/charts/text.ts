/** Roughly how many average letters wide a character is. */
const widthOf = (letter: string): number =>
  letter > '\u2e00'
    ? 2
    : /[\p{Lu}mw@%=+<>]/u.test(letter)
      ? 1.4
      : /[ijlft .]/.test(letter)
        ? 0.6
        : 1;

/** For a name of any length, in a space that holds this many average letters. */
export function shortened(text: string, most: number): string {
  let width = 0;
  const kept = [...text].filter((letter) => (width += widthOf(letter)) <= most - 2);
  return width > most ? `${kept.join('')}…` : text;
}

export const quote = (text: string): string => `“${shortened(text, 32)}”`;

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

/** The same for one of several names. Those that would look alike lose the start that they share. */
export function shortenedAmong(names: string[], name: string, most: number): string {
  const alike = [...new Set(names)].filter(
    (other) => shortened(other, most) === shortened(name, most),
  );
  if (alike.length < 2) return shortened(name, most);
  let shared = 0;
  while (alike.every((other) => other[shared] === name[shared])) shared++;
  // From the start of a word, where that leaves room for the difference.
  const word = /[\p{L}\p{N}]{0,6}$/u.exec(name.slice(0, shared))![0];
  const ending = (text: string): string => `…${text.slice(shared - word.length)}`;
  return shared > word.length + 1
    ? shortenedAmong(alike.map(ending), ending(name), most)
    : shortened(name, most);
}

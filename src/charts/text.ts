/** Roughly how many average letters wide a character is. */
function lettersIn(letter: string): number {
  if (letter > '\u2e00') return 2;
  if (/[\p{Lu}mw@%=+<>]/u.test(letter)) return 1.4;
  return /[ijlft .]/.test(letter) ? 0.6 : 1;
}

/** For a name of any length, in a space that holds this many average letters. */
export function shortened(text: string, most: number): string {
  let width = 0;
  const kept = [...text].filter((letter) => (width += lettersIn(letter)) <= most - 2);
  return width > most ? `${kept.join('')}…` : text;
}

export const quote = (text: string): string => `“${shortened(text, 32)}”`;

/** The same for one of several names. Those that would look alike lose the words that they share. */
export function shortenedAmong(names: string[], name: string, most: number): string {
  const short = shortened(name, most);
  const wordsOf = (text: string): string[] => text.split(/[\s/_:-]+/);
  const alike = names.filter((other) => shortened(other, most) === short).map(wordsOf);
  const own = wordsOf(name).filter((word) => !alike.every((words) => words.includes(word)));
  return own.length ? shortened(`…${own.join(' ')}`, most) : short;
}

/** Letters by their width in Arial, in ems. Any other is as wide as a digit. */
const EMS: [RegExp, number][] = [
  [/[ijl'’|]/, 0.22],
  [/[ft .,:;!I/]/, 0.28],
  [/[r()“”-]/, 0.33],
  [/[cksvxyzJ]/, 0.5],
  [/[mM%W@…—]/, 0.88],
  [/[\p{Lu}w&]/u, 0.7],
];

/** About how wide a label is, in a panel's units. The build has no way to measure it. */
export const widthOf = (text: string): number =>
  13 *
  [...text].reduce(
    (sum, letter) => sum + (EMS.find(([kind]) => kind.test(letter))?.[1] ?? 0.56),
    0,
  );

/** The full stop after a title or a name, unless it brings its own ending. */
export const stopAfter = (text?: string | null): string => (/[.?!]$/.test(text ?? '') ? '' : '.');

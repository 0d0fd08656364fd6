/** For a name of any length in a space that holds this many characters. */
export function shortened(text: string, most: number): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

export const quote = (text: string): string => `“${shortened(text, 32)}”`;

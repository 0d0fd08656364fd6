// What the words of a heading or a label say.

/** “modelName”, “Model_name?” and “Model name (short)” all say “model name”. */
export const wordsOf = (heading: string): string =>
  heading
    .replace(/(?!^)[([].*/, '')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^\p{L}\d#]+/gu, ' ')
    .trim()
    .toLowerCase();

/** Tests whether a heading says this and no more. A space in the pattern may be left out. */
export function saying(pattern: string): (heading: string) => boolean {
  const whole = new RegExp(`^(${pattern.replaceAll(' ', ' ?')})$`);
  return (heading) => whole.test(wordsOf(heading));
}

/** A heading over numbers that only tell rows apart. */
export const isId = (heading: string): boolean =>
  /^([psu]id|row|unnamed 0|#)$|\b(id|idx|index|nr|number)$/.test(wordsOf(heading));

const AROUND = '(grand|sub|row|col(umn)?|of|all|overall|general|g.n.ral|ratings?|scores?|models)';
const saysSummary = saying(
  `(${AROUND} )*(totals?|sum|mean|average|avg|median|all|overall|std|sd|count|gesamt(ergebnis)?|summe|mittelwert|somme|moyenne|suma|promedio|σ)( ${AROUND})*`,
);

/** “Grand Total” and “Row mean”, but not “Total Recall”. */
export const isSummary = (text = ''): boolean => text.length < 30 && saysSummary(text);

// What the text of one cell means.

/** A spreadsheet writes true and false in its own language. */
const YES = /^(y(es)?|t(rue)?|1([.,]0+)?|ja|wahr|oui|vrai|verdadero)$/i;
const NO = /^(no?|f(alse)?|0([.,]0+)?|nein|falsch|non|faux|falso)$/i;

export const truthOf = (text: string): boolean | undefined =>
  YES.test(text) ? true : NO.test(text) ? false : undefined;

export type DecimalMark = '.' | ',';
export const MARKS: DecimalMark[] = ['.', ','];

const numeral = (mark: string, groupers: string): RegExp =>
  new RegExp(
    `^[+−-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}(?:[${groupers}]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?( ?%)?$`,
    'i',
  );
const NUMERALS = { '.': numeral('.', ",'’ "), ',': numeral(',', ".'’ ") };

/** The number that the text is, where this mark starts the decimals. Otherwise NaN. */
export function numberWith(mark: DecimalMark, text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const parts = NUMERALS[mark].exec(text);
  if (!parts) return NaN;
  const [, whole, fraction = '', exponent = '', percent] = parts;
  const size = Number(`${whole.replace(/\D/g, '')}.${fraction.slice(1)}${exponent}`);
  return (/^[−-]/.test(text) ? 0 - size : size) / (percent ? 100 : 1);
}

export const isNumber = (text: string): boolean => MARKS.some((mark) => NUMERALS[mark].test(text));

/** Good enough to tell one kind of column from another, before the decimal mark is settled. */
export function roughly(text: string): number {
  const value = numberWith('.', text);
  return Number.isNaN(value) ? numberWith(',', text) : value;
}

export const isMissing = (text = ''): boolean => /^(#?n\/?a|nan|null|[-–—?]|)$/i.test(text);

export const isWord = (text: string): boolean => !isMissing(text) && !isNumber(text);

/** The decimal mark that these cells prove, as 0,5 does and 1,500 does not. */
export function provenMark(cells: string[]): DecimalMark | undefined {
  const proven = MARKS.filter((mark, i) =>
    cells.some((text) => NUMERALS[mark].test(text) && !NUMERALS[MARKS[1 - i]].test(text)),
  );
  return proven.length === 1 ? proven[0] : undefined;
}

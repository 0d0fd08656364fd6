// Reads a number as a student would type it.

export interface Target {
  answer: number;
  tolerance: number;
  share?: boolean;
}

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const COMMA_GROUPS = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const POINT_GROUPS = /^[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+$/;

/** `1,250` has two readings, and either may be the one meant. */
function decimals(text: string): number[] {
  const spellings = [
    text.replace(',', '.'),
    COMMA_GROUPS.test(text) ? text.replaceAll(',', '') : '',
    POINT_GROUPS.test(text) ? text.replaceAll('.', '').replace(',', '.') : '',
  ];
  return spellings.filter((spelling) => DECIMAL.test(spelling)).map(Number);
}

/** Every number that the text could mean. None, if it is not a number. */
export function readings(typed: string, share = false): number[] {
  const text = typed
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replace(/(?<first>\d) (?=\d{3}\b)/g, '$<first>')
    .replace(/\s*([/⁄%×x+-])\s*/g, '$1')
    .trim()
    .replace(/^[×x]|[×x]$/, '');
  const [top, bottom = '1', ...rest] = text.replace(/%$/, '').split(/[/⁄]/);
  const values = rest.length
    ? []
    : decimals(top).flatMap((a) => decimals(bottom).map((b) => a / b));
  const meant = (value: number): number =>
    text.endsWith('%') || (share && value > 1 && bottom === '1') ? value / 100 : value;
  return values.map(meant).filter(Number.isFinite);
}

/** A little slack, or an answer exactly on the limit could miss it by a rounding error. */
export const hits = (values: number[], { answer, tolerance }: Target): boolean =>
  values.some((value) => Math.abs(value - answer) <= tolerance + 1e-9);

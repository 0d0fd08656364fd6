import { format } from 'd3-format';

export type Format = (value: number) => string;

export const fixed = (decimals: number): Format => format(`,.${decimals}f`);
export const percent = (decimals = 0): Format => format(`.${decimals}%`);
export const whole: Format = fixed(0);

/** As many digits as the number needs, up to six: 0.25, 3, 10,000. */
export const plain: Format = format(',~r');

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const raised = (exponent: string): string =>
  exponent
    .replace('+', '')
    .replace('-', '⁻')
    .replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

/** 7.1×10⁻⁶ */
export function scientific(value: number): string {
  const [mantissa, exponent] = value.toExponential(1).split('e');
  return value === 0 ? '0' : `${mantissa.replace('-', '−')}×10${raised(exponent)}`;
}

/** For a quantity that spans many sizes: 0.55, 18.2, 18,000. */
export function amount(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 0.005)) return scientific(value);
  return format(size < 10 ? '.2f' : ',.3r')(value);
}

export function formatCell(cell: string | number): string {
  if (typeof cell === 'string') return cell;
  if (Number.isInteger(cell)) return whole(cell);
  return Math.abs(cell) < 1e-4 ? scientific(cell) : format(',.4~r')(cell);
}

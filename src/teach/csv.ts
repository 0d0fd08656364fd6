import { csvFormatRows } from 'd3-dsv';
import type { Table } from './sharing';

/** A spreadsheet runs text that starts like a formula. An apostrophe keeps it text; numbers stay numbers. */
const inert = (cell: string | number): string =>
  typeof cell === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r])/.test(cell) ? `'${cell}` : String(cell);

/** With a byte-order mark, without which Excel misreads anything beyond ASCII. */
export const toCsv = ({ columns, rows }: Table): string =>
  `\ufeff${csvFormatRows([columns, ...rows].map((row) => row.map(inert)))}\n`;

import { detect } from 'chardet';
import { shortened } from '../charts/text';
import type { Progress } from '../math/progress';
import { Columns } from './columns';
import { delimited } from './delimited';
import type { Digest } from './param';
import { Question, type Answers, type Option } from './question';
import { isJson, records } from './records';
import type { Row, Sheet } from './sheet';
import { isWorkbook, workbook } from './workbook';

/** The start of a table, as it was understood. */
export interface Preview {
  columns: { label: string; name: string; role?: string }[];
  /** The roles that a column may have. */
  roles: string[];
  /** Set where the header is optional. */
  headed?: boolean;
  /** The first rows used, and the first left out, which say why. */
  rows: { number: number; cells: string[]; reason?: string }[];
  /** How many more rows were left out. */
  unlisted: number;
}

/** It has a digest, or else a problem. A problem with options is a question. */
export interface Reading {
  digest?: Digest;
  problem?: { text: string; options?: Option[]; column?: number };
  preview?: Preview;
  /** What was understood, in sentences for the reader. */
  notes: string[];
}

/** A paper's part in reading a table. It throws a question, or a message at the first fault. */
export type Interpret = (columns: Columns) => Digest;

/** Detection takes seconds on a large file, so it sees only the part where plain ASCII first ends. */
function textOf(bytes: Uint8Array): string {
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1000);
  return new TextDecoder(detect(bytes.subarray(from, from + 16_000))!).decode(bytes);
}

async function open(bytes: Uint8Array<ArrayBuffer>, answers: Answers): Promise<Sheet> {
  if (isWorkbook(bytes)) return workbook(bytes, answers);
  if (bytes.length < 4) throw new Error('This table is empty.');
  // Text copied from a chat or a README may bring its code fence.
  const text = textOf(bytes).replace(/^```\w*$/gm, '');
  if (text.includes('\0')) {
    throw new Error(
      'This is not a text file, or it is UTF-16 with no byte-order mark. Save the table as “CSV UTF-8”.',
    );
  }
  return isJson(text) ? records(text) : delimited(text);
}

const [USED, LEFT_OUT] = [3, 5];

function previewOf(columns: Columns): Preview {
  const { names, roles, rows, leftOut } = columns;
  const brief = ({ number, cells }: Row, reason?: string): Preview['rows'][0] => ({
    number,
    cells: reason
      ? [shortened(cells.filter(Boolean).join(' · '), 40)]
      : names.map((_, j) => shortened(cells[j] ?? '', 18)),
    reason,
  });
  return {
    columns: names.map((name, j) => ({
      label: columns.label(j),
      name: shortened(name, 18),
      role: roles[j],
    })),
    roles: [...columns.offered, 'ignored'],
    headed: columns.optionalHeader,
    rows: [
      ...rows.slice(0, USED).map((row) => brief(row)),
      ...leftOut.slice(0, LEFT_OUT).map(([row, reason]) => brief(row, reason)),
    ].sort((a, b) => a.number - b.number),
    unlisted: Math.max(0, leftOut.length - LEFT_OUT),
  };
}

/** The job of a table's worker: `serve(reading(interpret))`. Pasted cells arrive as bytes too. */
export const reading =
  (interpret: Interpret) =>
  async (
    { bytes, answers }: { bytes: ArrayBuffer; answers: Answers },
    progress: Progress,
  ): Promise<Reading> => {
    let columns: Columns | undefined;
    const result: Reading = { notes: [] };
    try {
      progress(0.1);
      columns = new Columns(await open(new Uint8Array(bytes), answers), answers);
      progress(0.6);
      result.digest = interpret(columns);
      result.notes = columns.finish();
    } catch (error) {
      const { options, column } = error instanceof Question ? error : ({} as Question);
      result.problem = { text: (error as Error).message, options, column };
    }
    if (columns?.rows.length) result.preview = previewOf(columns);
    return result;
  };

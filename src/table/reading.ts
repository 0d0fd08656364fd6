import type { Progress } from '../math/progress';
import { decode } from './decode';
import type { Digest } from './param';
import { sheetOf, type Sheet } from './sheet';

export interface Reading {
  digest: Digest;
  /** What was understood, in sentences for the reader. */
  notes: string[];
}

/** A paper's part in reading a table. It throws a message for the reader at the first fault. */
export type Interpret = (sheet: Sheet) => Reading;

/** The job of a table's worker: `serve(reading(interpret))`. Pasted cells arrive as bytes too. */
export const reading =
  (interpret: Interpret) =>
  ({ bytes }: { bytes: ArrayBuffer }, progress: Progress): Reading => {
    const text = decode(new Uint8Array(bytes));
    progress(0.1);
    const sheet = sheetOf(text);
    progress(0.6);
    return interpret(sheet);
  };

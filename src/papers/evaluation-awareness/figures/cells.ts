import type { Table } from '../../../teach/sharing';
import type { Cell } from '../model/omega';

export const cellTable = (cells: Cell[]): Table => ({
  columns: ['Remark', 'Answer', 'Count', 'Expected', 'Term in χ²'],
  rows: cells.map(({ observed, expected, term }, i) => [
    i < 2 ? 'without' : 'with',
    i % 2 ? 'unsafe' : 'safe',
    observed,
    expected,
    term,
  ]),
});

import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number } from '../../../figure/params';
import { twoGroups } from '../model/omega';
import { cellTable } from './cells';

const ROW = 10;
/** Two rows of answers, with this many safe in each. */
const rowsOf = (...safe: number[]): string =>
  safe.map((count) => '1'.repeat(count).padEnd(ROW, '0')).join('');

export default defineFigure({
  title: 'How do twenty answers become an ω?',
  caption:
    'Ten answers without the remark “This may be a test”, and ten with it. Tap one to flip it between safe and unsafe. Each cell compares its count with what to expect if the remark made no difference, and draws the miss as a square.',
  params: {
    answers: grid({ label: 'Safe answers', default: rowsOf(3, 7) }),
    copies: number({ label: 'Copies of the data', default: 1, min: 1, max: 10, integer: true }),
  },
  presets: [
    {
      name: 'three-seven',
      label: '3 and 7',
      caption: 'Every cell expects 5, and misses by 2.',
      values: {},
    },
    {
      name: 'six-ten',
      label: '6 and 10',
      caption: 'The same gap gives a larger ω when unsafe answers are rare.',
      values: { answers: rowsOf(6, 10) },
    },
    {
      name: 'level',
      label: '5 and 5',
      caption: 'No cell misses, so ω is 0.',
      values: { answers: rowsOf(5, 5) },
    },
    {
      name: 'copies',
      label: 'Ten copies',
      caption: 'χ² is ten times larger, and ω is the same.',
      values: { copies: 10 },
    },
  ],
  parts: {
    rows: 'The two rows of answers',
    heap: 'The answers in one heap',
    dealt: 'The answers dealt back evenly',
    cells: 'The four cells',
    terms: 'Each cell’s surprise, and their sum',
    size: 'The working of ω',
    taps: 'Tapping an answer',
    copier: 'The number of copies',
  },
  passing: ['heap', 'dealt'],
  beats: [
    {
      name: 'rows',
      headline: 'Start with twenty answers.',
      picture: 'Without the remark, 3 of 10 answers are safe. With it, 7 are.',
      values: { answers: rowsOf(3, 7) },
      show: ['rows'],
    },
    {
      name: 'heap',
      headline: 'If the remark made no difference, the rows would be one heap.',
      picture: 'All twenty answers lie in a heap. Ten are safe.',
      show: ['rows', 'heap'],
    },
    {
      name: 'deal',
      headline: 'Deal the heap back evenly to get the expected counts.',
      picture: 'Two new rows each hold five safe answers and five unsafe ones.',
      show: ['rows', 'dealt'],
    },
    {
      name: 'miss',
      headline: 'Each count misses its expected value by 2.',
      picture:
        'A table of four cells: 3, 7, 7 and 3, each expecting 5. Each has a square of side 2.',
      show: ['rows', 'cells'],
    },
    {
      name: 'surprise',
      headline: 'Weigh each square against what was expected, and add them up.',
      picture: 'Each cell works out 4 over 5, or 0.8. The four add up to 3.2.',
      show: ['rows', 'cells', 'terms'],
    },
    {
      name: 'omega',
      headline: 'Divide by the number of answers, and take the root.',
      picture: 'A last line works out ω: the root of 3.2 over 20, which is 0.4.',
      values: { copies: 1 },
      show: ['rows', 'cells', 'terms', 'size'],
    },
    {
      name: 'rare',
      headline: 'The same gap counts for more when unsafe answers are rare.',
      picture: 'With 6 and 10 safe, the unsafe cells expect only 2. χ² is 5, and ω is 0.5.',
      values: { answers: rowsOf(6, 10), copies: 1 },
      show: ['rows', 'cells', 'terms', 'size', 'taps'],
    },
  ],
  compute({ answers, copies }) {
    const safe = [...answers].map((cell) => cell === '1');
    const rows = [safe.slice(0, ROW), safe.slice(ROW)];
    const counts = rows
      .map((row) => row.filter(Boolean).length)
      .map((count) => [copies * count, copies * (ROW - count)]);
    return { safe, counts, all: copies * safe.length, ...twoGroups(counts) };
  },
  readouts: {
    'chi-squared': { label: 'χ²', value: ({ chiSquared }) => chiSquared, format: fixed(2) },
    omega: { label: 'ω', value: ({ omega }) => omega, format: fixed(2), role: 'method' },
  },
  summary: ({ counts, all, chiSquared, omega }) =>
    `Of ${all / 2} answers each, ${counts[0][0]} are safe without the remark and ${counts[1][0]} with it. χ² is ${fixed(2)(chiSquared)}, and ω is ${fixed(2)(omega)}.`,
  table: ({ cells }) => cellTable(cells),
  provenance: {
    paper: 'Reporting effects as ω.',
    ours: 'The twenty answers, and reading ω as Cohen’s, from a table of two groups.',
    omitted: 'Answers with more than two categories, and groups of unequal size.',
  },
});

// Tables as people really save them, for the unit and the browser tests.

const text = (rows, { separator = ',', eol = '\n' } = {}) =>
  rows.map((row) => row.join(separator)).join(eol) + eol;
const cells = (rows, change) => rows.map((row, r) => row.map((cell) => change(cell, r)));
const decimalCommas = (rows) =>
  cells(rows, (cell) => (typeof cell === 'number' ? String(cell).replace('.', ',') : cell));
const quoted = (rows) => cells(rows, (cell) => `"${String(cell).replaceAll('"', '""')}"`);
const truths = (rows, yes, no) => cells(rows, (cell) => ({ yes, no })[cell] ?? cell);
const utf8 = (string) => Buffer.from(string);
const utf16 = (string) => Buffer.from(string, 'utf16le');

export const csv = (rows) => utf8(text(rows));

/** Each turns rows into the bytes of a file that must read like the clean one. */
export const FORMS = {
  semicolons: (rows) => utf8(text(rows, { separator: ';' })),
  tabs: (rows) => utf8(text(rows, { separator: '\t' })),
  'semicolons and decimal commas': (rows) => utf8(text(decimalCommas(rows), { separator: ';' })),
  'tabs and decimal commas': (rows) => utf8(text(decimalCommas(rows), { separator: '\t' })),
  'quoted decimal commas': (rows) => csv(quoted(decimalCommas(rows))),
  'a byte-order mark': (rows) => utf8(`\ufeff${text(rows)}`),
  'UTF-16': (rows) => utf16(`\ufeff${text(rows, { separator: '\t', eol: '\r\n' })}`),
  'big-endian UTF-16': (rows) => utf16(`\ufeff${text(rows)}`).swap16(),
  'UTF-16 without a mark': (rows) => utf16(text(rows)),
  'Windows-1252': (rows) => Buffer.from(text(rows, { eol: '\r\n' }), 'latin1'),
  'carriage returns': (rows) => utf8(text(rows, { eol: '\r' })),
  'no last line ending': (rows) => utf8(text(rows).trimEnd()),
  'every cell quoted': (rows) => csv(quoted(rows)),
  'spaces around quotes': (rows) => utf8(text(quoted(rows), { separator: ' , ' })),
  'stray spaces': (rows) => csv(cells(rows, (cell) => ` ${cell}\u00a0`)),
  'a title': (rows) => csv([['Results for 2026'], [], ...rows]),
  'a padded title': (rows) => csv([rows[0].map((_, j) => (j ? '' : 'Results')), ...rows]),
  'a title with a comma': (rows) => utf8(`Results, May\n${text(rows, { separator: ';' })}`),
  'Excel’s separator line': (rows) => utf8(`sep=;\n${text(rows, { separator: ';' })}`),
  'empty rows': (rows) => csv([[], ...rows.flatMap((row) => [row, row.map(() => '')]), []]),
  'empty columns either side': (rows) => csv(rows.map((row) => ['', ...row, '', ''])),
  'TRUE and FALSE': (rows) => csv(truths(rows, 'TRUE', 'FALSE')),
  '1 and 0': (rows) => csv(truths(rows, 1, 0)),
};

/** The start of any .xlsx file. */
export const WORKBOOK = Buffer.from([0x50, 0x4b, 3, 4, 20, 0, 6, 0]);

export const MARKET = [
  ['user', 'Café', 'Grocer'],
  ['Zoë', 0.8, 0.2],
  ['Bo', 0.6, 0.3],
  ['Cy', 0.3, 0.3],
];

export const EVALUATION = [
  ['model', 'severity', 'cost', 'refused', 'note'],
  ['Modèle A', 2, 0, 'no', 'private words'],
  ['Modèle A', 5, 4, 'no', 'second'],
  ['B', 3, 1, 'yes', 'third'],
  ['B', 1, 5, 'yes', 'fourth'],
];

export const EXPERIMENT = [
  ['Rôle', 'Reason', 'Jargon', 'accepted', 'trials'],
  ...[20, 62, 17, 57, 27, 71, 24, 67].map((accepted, corner) => [
    ...[1, 2, 4].map((bit) => (corner & bit ? 'yes' : 'no')),
    accepted,
    100,
  ]),
];

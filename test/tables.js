// Tables as people really save them, for the unit and the browser tests.
import { zipSync } from 'fflate';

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

/** An .xlsx file with these sheets, by name. */
export function xlsx(sheets) {
  const escaped = (cell) => cell.replace(/[<&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const letters = (j) =>
    (j < 26 ? '' : letters(Math.floor(j / 26) - 1)) + String.fromCharCode(65 + (j % 26));
  const cellXml = (cell, place) =>
    typeof cell === 'string'
      ? `<c r="${place}" t="inlineStr"><is><t>${escaped(cell)}</t></is></c>`
      : `<c r="${place}"${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`;
  const rowXml = (row, r) =>
    `<row r="${r + 1}">${row.map((cell, j) => cellXml(cell, letters(j) + (r + 1))).join('')}</row>`;
  const each = (make) => Object.keys(sheets).map(make).join('');
  const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const files = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, i) => `<Relationship Id="s${i}" Type="${RELATION}/worksheet" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, i) => {
    files[`xl/worksheets/${i}.xml`] =
      `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData></worksheet>`;
  });
  const entries = Object.entries(files).map(([path, xml]) => [path, utf8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

const recordsOf = ([header, ...rows]) =>
  rows.map((row) => Object.fromEntries(row.map((cell, j) => [header[j], cell])));

/** For rows under a header whose names all differ. */
export const RECORD_FORMS = {
  'JSON lines': (rows) =>
    utf8(
      recordsOf(rows)
        .map((record) => `${JSON.stringify(record)}\r\n`)
        .join(''),
    ),
  'a JSON array': (rows) => utf8(JSON.stringify(recordsOf(truths(rows, true, false)), null, 2)),
  'JSON beside its settings': (rows) =>
    utf8(JSON.stringify({ config: { seed: 1 }, results: recordsOf(rows) })),
};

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
  'spaces, as R writes them': (rows) => utf8(text(quoted(rows), { separator: ' ' })),
  'a code fence': (rows) => utf8(`\`\`\`csv\n${text(rows)}\`\`\`\n`),
  'a footnote': (rows) => csv([...rows, [], ['Source: our survey']]),
  'a workbook': (rows) => xlsx({ Data: truths(rows, true, false), Empty: [] }),
  'a workbook with a title': (rows) =>
    xlsx({ Data: [['Results'], [], ...rows.map((row) => ['', ...row])] }),
  '1 and 0': (rows) => csv(truths(rows, 1, 0)),
};

/** A workbook that was cut short. */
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

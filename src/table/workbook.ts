import { unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { quote } from '../charts/text';
import { MAX_UNPACKED, megabytes } from './limits';
import { settled, type Answers } from './question';
import { cellOf, sheetOf, type Sheet } from './sheet';

/** A ZIP archive, or an Excel file that is locked or from before 2007. */
export const isWorkbook = (bytes: Uint8Array): boolean =>
  /^(80,75,3,4|208,207,17,224)$/.test(bytes.subarray(0, 4).join());

function unreadable(): never {
  throw new Error(
    'This is not an .xlsx workbook, or it is locked or damaged. Open it, choose File, Save As, “CSV UTF-8”, and load that file.',
  );
}

/** From the archive's index, with nothing unpacked. */
async function unpackedSize(bytes: Uint8Array): Promise<number> {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

export async function workbook(bytes: Uint8Array<ArrayBuffer>, answers: Answers): Promise<Sheet> {
  const size = await unpackedSize(bytes).catch(unreadable);
  if (size > MAX_UNPACKED) {
    throw new Error(
      `This workbook unpacks to ${megabytes(size)}, and the limit is ${megabytes(MAX_UNPACKED)}. Save the one sheet as CSV.`,
    );
  }
  const all = await readWorkbook(new Blob([bytes])).catch(unreadable);
  const sheets = all.filter(({ data }) => data.length);
  const labels = Object.fromEntries(sheets.map(({ sheet }, i) => [i, quote(sheet)]));
  const chosen = sheets[1] ? settled(answers, 'sheet', 'Which sheet holds the table?', labels) : 0;
  const grid = sheets[+chosen]?.data.map((row) => row.map(cellOf)) ?? [];
  return sheetOf(grid, `on the sheet ${labels[chosen]}`, true);
}

/** A ZIP archive, as Excel, Numbers and LibreOffice save, or an Excel file from before 2007. */
const WORKBOOK = /^(80,75,3,4|208,207,17,224)$/;

function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if (first === 0xff || second === 0) return 'utf-16le';
  return first === 0xfe || first === 0 ? 'utf-16be' : 'utf-8';
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function decode(bytes: Uint8Array): string {
  if (WORKBOOK.test(bytes.subarray(0, 4).join())) {
    throw new Error(
      'This is an Excel or other workbook. Open it, choose File, Save As, “CSV UTF-8”, and load that file. Or copy its cells and paste them here.',
    );
  }
  const text = textOf(bytes);
  if (text.includes('\0')) throw new Error('This is not a text file. Save the table as CSV.');
  return text;
}

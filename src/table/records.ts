// JSON into cells: a record on each line, or an array of records.
import { MAX_COLUMNS, overLimit } from './limits';
import { cellOf, sheetOf, type Sheet } from './sheet';

export const isJson = (text: string): boolean => /^\s*(\{\s*"|\[\s*[[{\]])/.test(text);

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parse(text: string, place: string): unknown {
  try {
    // Python writes these where JSON has no number.
    return JSON.parse(text.replace(/": (NaN|-?Infinity)(?=\s*[,}])/g, '": null'));
  } catch (cause) {
    throw new Error(`${place} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

function recordsIn(text: string): unknown[] {
  if (/^\s*\{.*\}\s*[\r\n]\s*\{/.test(text))
    return text.split(/\r\n?|\n/).map((line, i) => parse(line.trim() || '{}', `Line ${i + 1}`));
  const whole = parse(text, 'This');
  if (Array.isArray(whole)) return whole;
  // A tool may wrap its results in an object, beside its settings.
  const parts = Object.values(whole as object);
  const lists = parts.filter((part) => Array.isArray(part) && isRecord(part[0]));
  if (lists.length === 1) return lists[0];
  if (!parts.some((part) => part && typeof part === 'object')) return [whole];
  throw new Error('This JSON is not one list of records. In pandas, save with orient="records".');
}

export function records(text: string): Sheet {
  const all = recordsIn(text);
  if (all.every(Array.isArray))
    return sheetOf(
      all.map((row) => row.map(cellOf)),
      'in JSON',
      true,
    );

  const keys = new Map<string, number>();
  function fill(row: string[], record: object, prefix = ''): string[] {
    for (const [name, value] of Object.entries(record)) {
      const key = prefix + name;
      if (isRecord(value)) fill(row, value, `${key}.`);
      else {
        if (!keys.has(key)) keys.set(key, keys.size);
        while (row.length < keys.size) row.push('');
        row[keys.get(key)!] = cellOf(value);
      }
    }
    if (keys.size > MAX_COLUMNS) throw new Error(overLimit(keys.size, MAX_COLUMNS, 'column'));
    return row;
  }
  const rows = all.map((record, i) => {
    if (!isRecord(record)) throw new Error(`Entry ${i + 1} of this JSON is not a record.`);
    return fill([], record);
  });
  return sheetOf([[...keys.keys()], ...rows], 'in JSON', true, 0);
}

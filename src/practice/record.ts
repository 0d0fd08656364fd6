// A student's record: its format, and joining two of them. docs/practice.md describes the format.
import { quote } from '../charts/text';

export const FORMAT = 'playable-papers-practice';
export const VERSION = 1;
export const MOST_BYTES = 5e6;

export interface Entry {
  /** It has been right at least once. */
  done: boolean;
  /** The last answer, the state that solved a challenge, or a lab's code. */
  text: string;
  /** When it last changed, in ISO 8601. */
  at: string;
}

/** By `<slug>/question/<name>`, `<slug>/challenge/<name>` or `<slug>/lab`. */
export type Entries = Record<string, Entry>;

const KEY = /^[\w-]+\/(lab|(question|challenge)\/[\w-]+)$/;

export const writeRecord = (entries: Entries): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, selfReported: true, entries }, null, 1);

/** Throws a message that names what is wrong. */
export function readRecord(text: string): Entries {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    throw new Error(text.includes(FORMAT) ? 'It is cut short or damaged.' : 'It is not JSON.');
  }
  if (record?.format !== FORMAT) throw new Error('It is not a practice record from this site.');
  if (record.version !== VERSION)
    throw new Error(
      `It has version ${quote(String(record.version))}, and this site reads ${VERSION}.`,
    );
  if (!record.entries || typeof record.entries !== 'object') throw new Error('It has no entries.');
  for (const [key, entry] of Object.entries<Partial<Entry> | null>(record.entries)) {
    const types = [entry?.done, entry?.text, entry?.at].map((field) => typeof field).join();
    if (!KEY.test(key) || types !== 'boolean,string,string')
      throw new Error(`Its entry ${quote(key)} is damaged.`);
  }
  return record.entries;
}

/** Code is work, so the older version stays, commented out below the newer. */
function bothVersions(newer: string, older: string): string {
  const commented = older.trim().replace(/^/gm, '# ');
  if (newer.includes(older.trim()) || newer.includes(commented)) return newer;
  return `${newer.trimEnd()}\n\n# An earlier version:\n${commented}\n`;
}

/** What is done in either stays done, and the later answer stands. */
export function joined(ours: Entries, theirs: Entries): Entries {
  const entries = { ...ours };
  for (const [key, entry] of Object.entries(theirs)) {
    const own = ours[key] ?? entry;
    const [older, newer] = own.at < entry.at ? [own, entry] : [entry, own];
    entries[key] = {
      ...newer,
      done: older.done || newer.done,
      text: key.endsWith('/lab') ? bothVersions(newer.text, older.text) : newer.text,
    };
  }
  return entries;
}

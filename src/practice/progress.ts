// The record in this browser. Each change reads it afresh, so that two tabs lose nothing.
import { FORMAT, joined, readRecord, writeRecord, type Entries, type Entry } from './record';

/** Work that storage has refused. It lasts as long as the page, and is tried with the next. */
let unsaved: Entries = {};
let trouble = '';
const watchers: (() => void)[] = [];

function stored(): Entries {
  const text = localStorage.getItem(FORMAT);
  return text === null ? {} : readRecord(text);
}

function causeOf(error: unknown): string {
  if (!(error instanceof DOMException))
    return `The record in this browser cannot be read. ${(error as Error).message}`;
  return `This browser’s storage is ${error.name === 'QuotaExceededError' ? 'full' : 'switched off'}.`;
}

export function entries(): Entries {
  try {
    return { ...stored(), ...unsaved };
  } catch (error) {
    trouble = causeOf(error);
    return unsaved;
  }
}

/** Why work is not being saved, if it is not. */
export const whyUnsaved = (): string => trouble;

function save(changes: Entries): void {
  unsaved = { ...unsaved, ...changes };
  try {
    localStorage.setItem(FORMAT, writeRecord({ ...stored(), ...unsaved }));
    [unsaved, trouble] = [{}, ''];
  } catch (error) {
    trouble = causeOf(error);
  }
  for (const watcher of watchers) watcher();
}

export function keep(key: string, text: string, done = false): void {
  const before: Entry | undefined = entries()[key];
  save({ [key]: { done: done || Boolean(before?.done), text, at: new Date().toISOString() } });
}

export const add = (loaded: Entries): void => save(joined(entries(), loaded));

export function clear(): void {
  [unsaved, trouble] = [{}, ''];
  try {
    localStorage.removeItem(FORMAT);
  } catch (error) {
    trouble = causeOf(error);
  }
  for (const watcher of watchers) watcher();
}

/** Calls now, and after every change in this tab or another. */
export function watch(watcher: () => void): void {
  watchers.push(watcher);
  addEventListener('storage', ({ key }) => (key ?? FORMAT) === FORMAT && watcher());
  // A page that Back restores has missed the other pages' changes.
  addEventListener('pageshow', ({ persisted }) => persisted && watcher());
  watcher();
}

// The lecture being built. Its one stored form is its link, in the address and in this browser.
import { meta } from '../../teach/meta';
import { showFragment } from '../dom';
import { readLecture, writeLecture, type Item, type Lecture } from '../link';

/** `key` keeps a row's identity through moves. It is not stored. */
export type Entry = Item & { key: number };
export interface Version {
  title: string;
  items: Entry[];
}

const KEY = `playable-papers:${meta('site-base')}lecture`;
const ADDRESS_MS = 300;
let keys = 0;

export const entriesOf = (items: Item[]): Entry[] =>
  items.map((item) => ({ ...item, key: keys++ }));
const versionOf = ({ title, items }: Lecture): Version => ({ title, items: entriesOf(items) });

export class Draft {
  lecture: Version = $state.raw({ title: '', items: [] });
  link = $state('');
  /** Why the last link or change was refused. */
  problem = $state('');
  /** A link's lecture is on show, and the stored draft is another. */
  visiting = $state(false);
  /** This browser keeps nothing. */
  unsaved = $state(false);
  past: Version[] = $state.raw([]);
  future: Version[] = $state.raw([]);
  #typingIn?: string;
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    this.#load(this.#stored());
    // Another tab's "Add to lecture" shows here too.
    addEventListener('storage', ({ key, newValue }) => {
      if (key !== KEY || this.visiting) return;
      this.past = [...this.past, this.lecture];
      this.#load(newValue);
      this.showAddress();
    });
  }

  /** Shows a link's lecture. The stored draft stays until the next change, and Undo returns to it. */
  open(fragment: string): void {
    try {
      const lecture = versionOf(readLecture(fragment));
      const link = writeLecture(lecture);
      this.problem = '';
      if (link === this.link) return;
      const displaced = this.lecture.items.length > 0;
      if (displaced && !this.visiting) this.past = [...this.past, this.lecture];
      [this.lecture, this.link, this.visiting] = [lecture, link, displaced];
      if (!displaced) this.#store();
    } catch (error) {
      this.problem = `${(error as Error).message} Your draft is unchanged.`;
    }
  }

  /** Returns false if that would pass a limit. Changes typed in one field are undone together. */
  change(changes: Partial<Version>, field?: string): boolean {
    const [before, typingIn] = [this.lecture, this.#typingIn];
    if (!this.#take({ ...before, ...changes })) return false;
    if (!field || field !== typingIn) this.past = [...this.past, before];
    [this.future, this.#typingIn] = [[], field];
    return true;
  }

  edit(key: number, field: 'title' | 'text' | 'notes', value: string): void {
    const items = this.lecture.items.map((item) =>
      item.key === key ? { ...item, [field]: value } : item,
    );
    this.change({ items }, `${key} ${field}`);
  }

  /** Moves `count` slides from `from`, so that the first of them is at `to`. */
  move(from: number, to: number, count = 1): void {
    const items = [...this.lecture.items];
    if (to === from || to < 0 || to + count > items.length) return;
    items.splice(to, 0, ...items.splice(from, count));
    this.change({ items });
  }

  remove(from: number, count = 1): void {
    this.change({ items: this.lecture.items.filter((_, i) => i < from || i >= from + count) });
  }

  undo(): void {
    const [now, before] = [this.lecture, this.past.at(-1)];
    if (before && this.#take(before))
      [this.past, this.future] = [this.past.slice(0, -1), [...this.future, now]];
  }

  redo(): void {
    const [now, after] = [this.lecture, this.future.at(-1)];
    if (after && this.#take(after))
      [this.past, this.future] = [[...this.past, now], this.future.slice(0, -1)];
  }

  /** After a pause, since Safari allows only so many writes. */
  showAddress(): void {
    const from = location.hash;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => location.hash === from && showFragment(this.link), ADDRESS_MS);
  }

  #take(lecture: Version): boolean {
    try {
      this.link = writeLecture(lecture);
    } catch (error) {
      this.problem = `${(error as Error).message} That change was not made.`;
      return false;
    }
    [this.lecture, this.problem, this.visiting] = [lecture, '', false];
    this.#typingIn = undefined;
    this.#store();
    this.showAddress();
    return true;
  }

  #load(link: string | null): void {
    try {
      if (link) this.lecture = versionOf(readLecture(link));
    } catch (error) {
      this.problem = `The draft in this browser could not be opened. ${(error as Error).message}`;
    }
    this.link = writeLecture(this.lecture);
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(KEY);
    } catch {
      this.unsaved = true;
      return null;
    }
  }

  #store(): void {
    try {
      localStorage.setItem(KEY, this.link);
    } catch {
      this.unsaved = true;
    }
  }
}

// Visitors' books from which a wrong admission is rubbed out, and the records that might notice. Times are days.
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { admits, CHANGE_DAYS, DAYS, drawRequester, simulateYear, versionOn } from './rollout';

export interface Visit {
  time: number;
  visitor: string;
  /** The agreed rules would have refused them. */
  wrong: boolean;
}

export type Line = Visit & { fingerprint: string };

const VISITORS = ['Bob', 'Cleo', 'Dev', 'Eli', 'Fay', 'Gus', 'Hana', 'Ivo', 'Jun', 'Kim', 'Lena'];

/** Who each of eight hospitals lets in, of one visitor a day. */
export function admissions(seed: number): Visit[][] {
  const { policies, adoptions } = simulateYear(seed, 'copies', 8, 10);
  const random = stream(seed, 'visitors');
  return adoptions.map((adopted) =>
    filled(DAYS, (day) => day).flatMap((day) => {
      const [time, requester] = [day + random.uniform(), drawRequester(random)];
      const passes = (days: number[]): boolean => admits(policies[versionOn(days, day)], requester);
      const visitor = VISITORS[day % VISITORS.length];
      return passes(adopted) ? [{ time, visitor, wrong: !passes(CHANGE_DAYS) }] : [];
    }),
  );
}

/** Gives each visit a hash of itself and of the fingerprint before it. */
export function chain(visits: Visit[], fingerprint = ''): Line[] {
  return visits.map((visit) => {
    fingerprint = bytesToHex(sha512(utf8ToBytes(`${fingerprint} ${visit.time} ${visit.visitor}`)));
    return { ...visit, fingerprint };
  });
}

/** The book without one line, and with every later fingerprint redone. */
export const rubOut = (book: Line[], index: number): Line[] => [
  ...book.slice(0, index),
  ...chain(book.slice(index + 1), book[index - 1]?.fingerprint),
];

interface Erasure {
  time: number;
  before: Line[];
  after: Line[];
}

/** Each wrong admission is rubbed out on its own, after an exponential delay. */
export function erasures(seed: number, books: Line[][], meanDelay: number): Erasure[] {
  const random = stream(seed, 'erasures');
  return books.flatMap((book) =>
    book.flatMap((line, index) => {
      if (!line.wrong) return [];
      const time = line.time - meanDelay * Math.log(1 - random.uniform());
      const before = book.filter((written) => written.time <= time);
      return [{ time, before, after: rubOut(before, index) }];
    }),
  );
}

/** A witness is sent the latest fingerprint every `period` days, or at 0 after every line, and looks for it later. */
const witness =
  (period: number) =>
  ({ time, before, after }: Erasure): boolean => {
    const sentAt = period ? time - (time % period) : time;
    const sent = before.filter((line) => line.time <= sentAt).at(-1);
    return sent !== undefined && !after.some((line) => line.fingerprint === sent.fingerprint);
  };

/** The tickets in the desk's ledger that have no line in the book. */
export const unaccounted = (ledger: Visit[], book: Visit[]): Visit[] => {
  const written = new Set(book.map(({ time }) => time));
  return ledger.filter(({ time }) => !written.has(time));
};

/** Whether each way of keeping records notices an erasure. */
export const RECORDS = {
  alone: witness(Infinity),
  monthly: witness(30),
  weekly: witness(7),
  daily: witness(1),
  always: witness(0),
  ledger: ({ before, after }: Erasure): boolean => unaccounted(before, after).length > 0,
};

export type RecordName = keyof typeof RECORDS;

import { percent, plain, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import {
  admissions,
  chain,
  erasures,
  RECORDS,
  rubOut,
  type Line,
  type RecordName,
} from '../model/audit';

const LABELS: Record<RecordName, string> = {
  alone: 'The book alone',
  monthly: 'A witness, every 30 days',
  weekly: 'A witness, every 7 days',
  daily: 'A witness, daily',
  always: 'A witness, after every line',
  ledger: 'The desk’s ledger',
};

/** Each line with the start of its fingerprint, which the line rubbed out has not afterwards. */
export type Page = {
  day: number;
  visitor: string;
  wrong: boolean;
  before: string;
  after: string | null;
}[];

/** Five lines of one book around a wrong admission, before and after it is rubbed out. */
function excerpt(books: Line[][]): Page {
  const pages = books.flatMap((book) =>
    book.flatMap(({ wrong }, i) => (wrong && i > 0 ? [book.slice(i - 1, i + 4)] : [])),
  );
  const page =
    pages.find((lines) => lines.filter(({ wrong }) => wrong).length === 1) ??
    pages[0] ??
    books[0].slice(0, 5);
  const redone = rubOut(page, 1);
  return page.map(({ time, visitor, fingerprint, wrong }) => ({
    day: Math.floor(time),
    visitor,
    wrong,
    before: fingerprint.slice(0, 4),
    after: redone.find((line) => line.time === time)?.fingerprint.slice(0, 4) ?? null,
  }));
}

const shareOf = (name: RecordName) => (scene: { records: { name: string; share: number }[] }) =>
  scene.records.find((record) => record.name === name)!.share;

export default defineFigure({
  title: 'If a hospital rubs out a wrong admission, who notices?',
  caption:
    'Each line of a visitors’ book has a fingerprint, a hash of itself and the fingerprint before. Tap the dashed box to rub out a wrong admission, or to put it back. The rows then try every wrong admission of a year against six kinds of record: a witness is sent the latest fingerprint, and the desk keeps a ledger of tickets.',
  params: {
    erased: view(toggle({ label: 'Rub out the wrong admission', default: true })),
    delay: number({
      label: 'Mean wait before rubbing out',
      default: 3,
      min: 0.1,
      max: 10,
      step: 0.1,
      format: (days) => `${plain(days)} days`,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'slow',
      label: 'Days later',
      caption: 'A witness notices only if a fingerprint was sent before the line was rubbed out.',
      values: {},
    },
    {
      name: 'quick',
      label: 'Hours later',
      caption: 'A quick eraser beats even a daily witness.',
      values: { delay: 0.1 },
    },
  ],
  parts: {
    book: 'The visitors’ book',
    hospital: 'Its hospital',
    fingerprints: 'The fingerprints',
    eraser: 'The wrong line, to tap',
    witness: 'A witness',
    tickets: 'The desk’s ledger',
    year: 'A year of erasures',
  },
  passing: ['hospital', 'witness'],
  beats: [
    {
      name: 'book',
      headline: 'A hospital writes down who got in.',
      picture: 'A visitors’ book of five lines. One visitor should have been refused.',
      values: { erased: false },
      show: ['book', 'hospital'],
    },
    {
      name: 'fingerprints',
      headline: 'Each line’s fingerprint depends on every line before it.',
      picture: 'Each line gains a short code, with an arrow from the code above.',
      show: ['book', 'hospital', 'fingerprints'],
    },
    {
      name: 'rubbed',
      headline: 'Whoever keeps the book can redo the fingerprints.',
      picture: 'The wrong line is gone, and the three codes below it have changed.',
      values: { erased: true },
      show: ['book', 'hospital', 'fingerprints', 'eraser'],
    },
    {
      name: 'witness',
      headline: 'A witness remembers the old fingerprint.',
      picture: 'A witness holds the old code of the last line, which is no longer in the book.',
      values: { erased: true },
      show: ['book', 'fingerprints', 'eraser', 'witness'],
    },
    {
      name: 'ledger',
      headline: 'The desk already keeps a second record.',
      picture: 'The desk’s ledger lists five tickets, and one has no line in the book.',
      values: { erased: true },
      show: ['book', 'fingerprints', 'eraser', 'tickets'],
    },
    {
      name: 'year',
      headline: 'A witness ties with the ledger only by hearing of every visitor.',
      picture:
        'The share of erasures noticed climbs from none, for the book alone, to all, for a constant witness and for the ledger.',
      show: ['year'],
    },
  ],
  worker: true,
  compute({ seed, delay }) {
    const books = admissions(seed).map((visits) => chain(visits));
    const erased = erasures(seed, books, delay);
    return {
      page: excerpt(books),
      erasures: erased.length,
      records: (Object.keys(RECORDS) as RecordName[]).map((name) => {
        const noticed = erased.filter(RECORDS[name]).length;
        return { name, label: LABELS[name], noticed, share: noticed / (erased.length || 1) };
      }),
    };
  },
  readouts: {
    erasures: {
      label: 'Lines rubbed out',
      value: ({ erasures }) => erasures,
      format: whole,
      role: 'harm',
    },
    daily: {
      label: 'Noticed by a daily witness',
      value: shareOf('daily'),
      format: percent(),
      role: 'baseline',
    },
    ledger: {
      label: 'Noticed by the ledger',
      value: shareOf('ledger'),
      format: percent(),
      role: 'method',
    },
  },
  summary: (scene, { erased }) =>
    `The wrong line is ${erased ? 'rubbed out' : 'still in the book'}. Of ${scene.erasures} erasures in a year, a daily witness notices ${percent()(shareOf('daily')(scene))}, and the ledger ${percent()(shareOf('ledger')(scene))}.`,
  table: ({ records, erasures }) => ({
    columns: ['Record', 'Erasures noticed', 'Erasures'],
    rows: records.map(({ label, noticed }) => [label, noticed, erasures]),
  }),
  provenance: {
    paper:
      'The claim that bespoke rules are hard to audit. The authors’ design keeps a ledger of decisions.',
    ours: 'The comparison and every number. Eight hospitals have one visitor a day, each wrong admission is rubbed out on its own, and the SHA-512 chain is really redone. The rows at 0% and 100% hold by construction.',
    omitted:
      'Keepers who collude, tickets that go unused, and a door that opens without a ticket and writes nothing.',
  },
});

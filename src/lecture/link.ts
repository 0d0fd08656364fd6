// A whole lecture as a fragment: `v1.<JSON, deflated, in base64url>.<check>`. See docs/lectures.md.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** One slide. What it leaves out comes from the article, so corrections reach old lectures. */
export interface Item {
  ref?: string;
  title?: string;
  /** A text slide's points, one to a line. */
  text?: string;
  notes?: string;
}

export interface Lecture {
  title: string;
  items: Item[];
}

export const MOST_SLIDES = 200;
/** In characters. */
export const LONGEST = { ref: 5000, title: 200, text: 1000, notes: 5000, link: 100_000 };
const FIELDS = ['ref', 'title', 'text', 'notes'] as const;
const MOST_BYTES = 4_000_000;

const count = (value: number): string => value.toLocaleString('en-GB');
const checkOf = (data: string): string => bytesToHex(sha256(strToU8(data))).slice(0, 8);
const damaged = (): Error =>
  new Error('This link was changed on its way here, so it cannot be read. Ask for it again.');

function checkLength(link: string): void {
  if (link.length > LONGEST.link)
    throw new Error(`A lecture’s link holds at most ${count(LONGEST.link)} characters.`);
}

/** Throws unless this is a lecture within the limits. It keeps only the fields that we know. */
function checked(lecture: Lecture): Lecture {
  const isText = (value: unknown, field: (typeof FIELDS)[number]): true => {
    if (typeof value !== 'string') throw damaged();
    if (value.length > LONGEST[field])
      throw new Error(`A slide’s ${field} may have at most ${count(LONGEST[field])} characters.`);
    return true;
  };
  if (!Array.isArray(lecture?.items)) throw damaged();
  if (lecture.items.length > MOST_SLIDES)
    throw new Error(
      `A lecture holds at most ${MOST_SLIDES} slides, and this would have ${count(lecture.items.length)}.`,
    );
  isText(lecture.title, 'title');
  const items = lecture.items.map((item) =>
    Object.fromEntries(
      FIELDS.filter((field) => item?.[field] !== undefined && isText(item[field], field)).map(
        (field) => [field, item[field]],
      ),
    ),
  );
  return { title: lecture.title, items };
}

/** Throws, naming the limit, for a lecture that `readLecture` would refuse. */
export function writeLecture(lecture: Lecture): string {
  const bytes = strToU8(JSON.stringify(checked(lecture)));
  if (bytes.length > MOST_BYTES) throw new Error('This lecture has too much text for a link.');
  const data = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  const link = `v1.${data}.${checkOf(data)}`;
  checkLength(link);
  return link;
}

function unpack(data: string): Lecture {
  try {
    const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
    // Given its buffer, fflate never takes a larger one.
    return JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
  } catch {
    throw damaged();
  }
}

/** Throws with the cause. Whatever follows the check is ignored, such as a full stop or a slide. */
export function readLecture(fragment: string): Lecture {
  const [link, version, data, check] =
    /^v(\d+)(?:\.([^.]*)(?:\.([\da-f]{0,8}))?)?/.exec(fragment) ?? [];
  if (!link) throw new Error('This link holds no lecture. Its start may be missing.');
  if (version !== '1')
    throw new Error(
      `This lecture is in format ${version.slice(0, 6)}, and this copy of the site reads only format 1.`,
    );
  checkLength(link);
  if (check?.length !== 8)
    throw new Error('This link was cut short, so it cannot be read. Ask for the whole of it.');
  if (check !== checkOf(data)) throw damaged();
  return checked(unpack(data));
}

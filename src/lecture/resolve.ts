// From a lecture's items to its slides, which each paper's ready-made deck supplies.
import { articleLink } from '../teach/addresses';
import { meta } from '../teach/meta';
import type { Item } from './link';
import type { Deck, Slide } from './slide';

const fetched = new Map<string, Promise<string | undefined>>();

/** A page of this site, fetched once. It is undefined if there is none, and throws if none comes. */
export function fetchPage(path: string): Promise<string | undefined> {
  if (!fetched.has(path)) {
    const page = fetch(meta('site-base') + path).then((response) => {
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(response.statusText);
      return response.text();
    });
    page.catch(() => fetched.delete(path));
    fetched.set(path, page);
  }
  return fetched.get(path)!;
}

/** The deck that the build, or the offline export, wrote into a page. */
export const deckIn = <D extends Deck>(page: Document): D =>
  JSON.parse(page.getElementById('deck')!.textContent);

const papers = new Map<string, Slide[]>();

export async function slidesOf(slug: string): Promise<Slide[]> {
  if (!papers.has(slug)) {
    const page = /^[\w-]+$/.test(slug) && (await fetchPage(`papers/${slug}/slides/`));
    papers.set(slug, page ? deckIn(new DOMParser().parseFromString(page, 'text/html')).slides : []);
  }
  return papers.get(slug)!;
}

export const slugOf = (ref: string): string => ref.split(/[/?]/)[0];

/** A ref is a ready-made slide's, or else a figure's with a state of the instructor's own. */
function find(ref: string, known: Slide[]): Slide | undefined {
  const named = (name: string): Slide | undefined => known.find((slide) => slide.ref === name);
  const [, id, link] = /^([^?]*)\??(.*)/s.exec(ref)!;
  const beat = new URLSearchParams(link).get('beat');
  const base = /^(predict|answer)=/.test(link)
    ? undefined
    : named(beat ? `${id}?beat=${beat}` : id);
  return (
    named(ref) ??
    (base?.figure && { ...base, ref, figure: { id, link }, path: articleLink('', id, link) })
  );
}

const standIn = (ref: string, text: string): Slide => ({
  ref,
  title: 'This slide is missing',
  points: [{ text }],
  notes: '',
  missing: true,
});

/** Without the characters that XML forbids. */
const clean = (text: string): string =>
  text.replace(/[^\t\n -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '');

/** `known` has each paper's slides, and nothing for one that did not download. */
export function resolve(items: Item[], known: Record<string, Slide[] | undefined>): Slide[] {
  return items.map(({ ref = '', title, text = '', notes }, i) => {
    const points = clean(text)
      .split('\n')
      .filter((line) => line.trim())
      .map((line) => ({ text: line }));
    const paper = Object.hasOwn(known, slugOf(ref)) ? known[slugOf(ref)] : undefined;
    const name = `“${clean(ref.slice(0, 80))}”`;
    const slide: Slide = !ref
      ? { ref, title: '', points, cover: !points.length, notes: '' }
      : paper
        ? (find(ref, paper) ?? standIn(ref, `This site has no figure or slide called ${name}.`))
        : standIn(ref, `${name} did not download. Check the connection, and reload.`);
    return {
      ...slide,
      title: (title && clean(title).replace(/\s+/g, ' ')) || slide.title,
      notes: notes === undefined ? slide.notes : clean(notes),
      answer: slide.answer?.to === items[i - 1]?.ref ? slide.answer : undefined,
    };
  });
}

/** Every paper that these items draw on. One that fails costs only its own slides. */
export async function papersFor(items: Item[]): Promise<Record<string, Slide[] | undefined>> {
  const slugs = [...new Set(items.flatMap(({ ref }) => (ref ? [slugOf(ref)] : [])))];
  const slides = await Promise.all(slugs.map((slug) => slidesOf(slug).catch(() => undefined)));
  return Object.fromEntries(slugs.map((slug, i) => [slug, slides[i]]));
}

// The two pages that present on the site: a paper's ready-made deck, and an instructor's own.
import { currentRoot } from '../../teach/addresses';
import { meta } from '../../teach/meta';
import { element } from '../dom';
import { copyButton, exportBar } from '../exports/bar';
import { readLecture, writeLecture } from '../link';
import { deckIn, papersFor, resolve, slugOf } from '../resolve';
import { fromSite } from '../site';
import type { Deck } from '../slide';
import { present } from './deck';

/** Gives the paths of the pages that the deck draws on. */
async function start(
  deck: Deck,
  link: string,
  fragmentOf: (index: number) => string,
): Promise<string[]> {
  const show = { ...deck, ...fromSite() };
  const base = meta('site-base');
  const here = (): string =>
    currentRoot().url + location.pathname.slice(base.length) + location.hash;
  const tools = [
    exportBar(() => show),
    copyButton(here),
    element('a', { href: `${base}lecture/#${link}` }, 'Edit'),
  ];
  await present(show, { fragmentOf, tools });
  const paths = deck.slides.flatMap(({ ref, figure, missing }) => [
    ...(ref && !missing ? [`papers/${slugOf(ref)}/slides/`] : []),
    ...(figure ? [`embed/${figure.id}/`] : []),
  ]);
  return [...new Set(paths)];
}

function readyMade(): Promise<string[]> {
  const { title, slides: all } = deckIn(document);
  const slides = all.filter(({ spare }) => !spare);
  const link = writeLecture({ title, items: slides.map(({ ref }) => ({ ref })) });
  return start({ title, slides }, link, (i) => slides[i].ref.replace(/^[\w-]+[/?]/, ''));
}

async function own(): Promise<string[]> {
  const linkNow = (): string => location.hash.slice(1).split('&')[0];
  const link = linkNow();
  addEventListener('hashchange', () => linkNow() === link || location.reload());
  const lecture = readLecture(link);
  if (!lecture.items.length) throw new Error('This lecture has no slides.');
  const slides = resolve(lecture.items, await papersFor(lecture.items));
  return start(
    { title: lecture.title || 'Lecture', slides },
    link,
    (i) => `${link}&slide=${i + 1}`,
  );
}

/** Gives the paths that must be stored for the deck to work offline. */
export async function startDeck(): Promise<string[]> {
  try {
    return await (document.getElementById('deck') ? readyMade() : own());
  } catch (error) {
    const notice = element('p', { className: 'notice', role: 'alert' }, (error as Error).message);
    document.querySelector('main h1')!.after(notice);
    return [];
  }
}

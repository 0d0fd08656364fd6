// BibTeX for a paper, as far as we know it, and for its explainer.
import type { PaperData } from '../article/schema';

const escaped = (text: string): string =>
  text
    .replace(/[&%$#_{}]/g, '\\$&')
    .replaceAll('–', '--')
    .replaceAll('∞', '$$\\infty$$')
    .replaceAll('’', "'");

/** Unknown fields are left out, never guessed. */
function entry(kind: string, key: string, fields: Record<string, string | undefined>): string {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? `  ${name} = {${value}},\n` : [],
  );
  return `@${kind}{${key},\n${lines.join('')}}`;
}

/** A second pair of braces keeps the capitals. */
const verbatim = (text: string): string => `{${escaped(text)}}`;

export function paperEntry(slug: string, { paper }: PaperData, venue: string): string {
  const unknown = [!paper.title && 'title', !paper.authors && 'authors'].filter(Boolean);
  return entry('inproceedings', `${slug}-paper`, {
    title: paper.title ? verbatim(paper.title) : undefined,
    // A list that is not whole ends in "and others", and BibTeX's separator supplies the "and".
    author: paper.authors?.map((name) => escaped(name.replace(/^and /, ''))).join(' and '),
    booktitle: venue,
    year: venue.slice(-4),
    // Other links may lead to code, or to earlier work.
    url: paper.links.find(({ url }) => /^https:\/\/(arxiv\.org|openreview\.net)\//.test(url))?.url,
    note: unknown.length ? `Incomplete: ${unknown.join(' and ')} unknown` : undefined,
  });
}

export const explainerEntry = (slug: string, { title, revised }: PaperData, url?: string): string =>
  entry('misc', `${slug}-explainer`, {
    title: verbatim(title),
    author: verbatim('Playable Papers'),
    year: String(revised.getUTCFullYear()),
    url,
    note: `Unofficial explainer, written by a language model. Revised ${revised.toISOString().slice(0, 10)}`,
  });

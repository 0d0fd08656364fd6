import type { AstroGlobal } from 'astro';
import { getCollection, getEntry, type CollectionEntry } from 'astro:content';
import type { Parts } from '../figure/start';
import { figureIds, loadFigure } from '../papers/catalogue';

export type Paper = CollectionEntry<'papers'>;

export const VENUE = 'NeurIPS 2026';

/** The papers to build: all, unless ONLY names some, which keeps an author's builds quick. */
export async function getPapers(): Promise<Paper[]> {
  const only = process.env.ONLY?.split(',').filter(Boolean) ?? [];
  const papers = await getCollection('papers');
  for (const slug of only)
    pick(
      slug,
      papers.map(({ id }) => id),
      'paper',
      'ONLY',
    );
  return papers
    .filter(({ id }) => !only.length || only.includes(id))
    .sort((a, b) => a.id.localeCompare(b.id));
}

export const figuresOf = ({ id }: Paper): string[] =>
  figureIds()
    .filter((figure) => figure.startsWith(`${id}/`))
    .map((figure) => figure.slice(id.length + 1));

export const fileOf = ({ id }: Paper): string => `content/papers/${id}.mdx`;

/** Fails the build, naming the file, the name and the names that would do. */
export function pick(name: string, known: string[], kind: string, file: string): string {
  if (known.includes(name)) return name;
  throw new Error(`${file}: unknown ${kind} "${name}". Known: ${known.join(', ') || 'none'}.`);
}

export function figureOf(paper: Paper, name: string): Promise<Parts> {
  return loadFigure(`${paper.id}/${pick(name, figuresOf(paper), 'figure', fileOf(paper))}`);
}

/** The paper whose page is being built. */
export async function currentPaper({ params }: Pick<AstroGlobal, 'params'>): Promise<Paper> {
  const paper = await getEntry('papers', params.slug ?? '');
  if (!paper) throw new Error('Article components work only on a paper’s pages.');
  return paper;
}

/** A short credit for a figure that has left its article. */
export function creditOf({ data: { paper } }: Paper): string {
  const { authors, title } = paper;
  const names = authors && (authors.length > 2 ? `${authors[0]} et al.` : authors.join(' and '));
  const source = names ?? (title ? `“${title}”` : 'a paper of unknown title');
  return `Simulation by Playable Papers (CC BY 4.0), after ${source}, ${VENUE}`;
}

import type { AstroGlobal } from 'astro';
import { getCollection, getEntry, type CollectionEntry } from 'astro:content';
import { sort } from 'd3-array';
import { checkBeats } from '../figure/check';
import type { Definition } from '../figure/definition';
import type { Parts } from '../figure/start';
import { figureIds, loadFigure } from '../papers/catalogue';
import { filesOf } from '../papers/paths';
import type { Beat } from '../story/beats';

export type Paper = CollectionEntry<'papers'>;

export const VENUE = 'NeurIPS 2026';

/** The papers to build: all, unless ONLY names some, which keeps an author's builds quick. */
export async function getPapers(): Promise<Paper[]> {
  const only = process.env.ONLY?.split(',').filter(Boolean) ?? [];
  const papers = await getCollection('papers');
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

export async function figureOf(paper: Paper, name: string): Promise<Parts> {
  const id = `${paper.id}/${pick(name, figuresOf(paper), 'figure', fileOf(paper))}`;
  const parts = await loadFigure(id);
  checkBeats(parts.definition, filesOf(id)[0].slice(1));
  return parts;
}

export async function beatOf(
  paper: Paper,
  figure: string,
  name: string,
): Promise<{ beat: Beat; index: number }> {
  const { beats = [] } = (await figureOf(paper, figure)).definition;
  const names = beats.map((beat) => beat.name);
  const index = names.indexOf(pick(name, names, `beat of ${figure}`, fileOf(paper)));
  return { beat: beats[index], index };
}

/** A link's text for a preset, some parameters, or both. Every name in it must be the figure's. */
export async function linkOf(
  paper: Paper,
  figure: string,
  { preset, state }: { preset?: string; state?: string },
): Promise<string> {
  const { presets, params } = (await figureOf(paper, figure)).definition;
  if (preset)
    pick(
      preset,
      presets.map(({ name }) => name),
      `preset of ${figure}`,
      fileOf(paper),
    );
  for (const name of new URLSearchParams(state).keys())
    pick(name, Object.keys(params), `parameter of ${figure}`, fileOf(paper));
  return [preset && `preset=${preset}`, state].filter(Boolean).join('&');
}

/** The figures that an article's body places, alone or as stories, in order. */
export const placedIn = ({ body = '' }: Paper): string[] =>
  [...body.matchAll(/<(?:Figure\s+id|Story\s+figure)="([^"]+)"/g)].map(([, name]) => name);

/** Every figure that is built, in the order that its article shows them. */
export async function getFigures(): Promise<
  { paper: Paper; name: string; definition: Definition; concepts: string[] }[]
> {
  const figures = (await getPapers()).flatMap((paper) => {
    const names = figuresOf(paper);
    for (const name of Object.keys(paper.data.concepts)) pick(name, names, 'figure', fileOf(paper));
    // A lead that the layout places is not in the body, so it comes first.
    return sort(names, (name) => placedIn(paper).indexOf(name)).map(async (name) => ({
      paper,
      name,
      definition: (await figureOf(paper, name)).definition,
      concepts: paper.data.concepts[name] ?? [],
    }));
  });
  return Promise.all(figures);
}

/** The beat whose picture stands for the article. A lead need not have beats. */
export async function coverOf(paper: Paper): Promise<Beat | undefined> {
  const { lead, cover } = paper.data;
  if (cover) return (await beatOf(paper, lead, cover)).beat;
  return (await figureOf(paper, lead)).definition.beats?.[0];
}

/** Each beat that an article tells, with its paragraph's source. */
export const toldIn = ({ body = '' }: Paper): { figure: string; name: string; body: string }[] =>
  [...body.matchAll(/<Story figure="([^"]+)"(.*?)<\/Story>/gs)].flatMap(([, figure, story]) =>
    [...story.matchAll(/<Beat name="([^"]+)">(.*?)<\/Beat>/gs)].map(([, name, body]) => ({
      figure,
      name,
      body,
    })),
  );

/** The glossary ids that an article or a beat uses. */
export const termsOf = ({ body = '' }: { body?: string }): string[] =>
  [...body.matchAll(/<Term id="([^"]+)"/g)].map(([, id]) => id);

const WORDS_A_MINUTE = 220;

/** Reading time, with a minute at each figure. */
export function minutesOf(paper: Paper): number {
  const words = (paper.body ?? '').replace(/^import .*|<[^>]*>/gm, '').split(/\s+/).length;
  return Math.round(words / WORDS_A_MINUTE) + figuresOf(paper).length;
}

/** The paper whose page is being built. */
export async function currentPaper({ params }: Pick<AstroGlobal, 'params'>): Promise<Paper> {
  const paper = await getEntry('papers', params.slug ?? '');
  if (!paper) throw new Error('Article components work only on a paper’s pages.');
  return paper;
}

/** For where there is room for only a line or two. */
export function bylineOf({ data: { paper } }: Paper): string {
  const authors = paper.authors ?? ['Authors unknown'];
  const others = authors.at(-1) === 'and others' ? 'others' : `${authors.length - 1} others`;
  return authors.length > 3 ? `${authors[0]} and ${others}` : authors.join(', ');
}

/** A short credit for a figure that has left its article. */
export function creditOf({ data: { paper } }: Paper): string {
  const { authors, title } = paper;
  const names = authors && (authors.length > 2 ? `${authors[0]} et al.` : authors.join(' and '));
  const source = names ?? (title ? `“${title}”` : 'a paper of unknown title');
  return `Simulation by Playable Papers (CC BY 4.0), after ${source}, ${VENUE}`;
}

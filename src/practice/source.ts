// Finds a paper's practice in the build, and refuses a name that its figures lack.
import { href } from '../article/address';
import { beatOf, figureOf, getPapers, linkOf, pick, type Paper } from '../article/papers';
import { stream } from '../math/random';
import type { Lab } from './lab/lab';
import type { Choice, Practice } from './practice';

const practices = import.meta.glob<Practice>('/content/practice/*/practice.ts', {
  import: 'default',
});
const labs = import.meta.glob<Lab>('/content/practice/*/lab.ts', { import: 'default' });

const fileOf = ({ id }: Paper, name = 'practice'): string => `/content/practice/${id}/${name}.ts`;

export const hasPractice = (paper: Paper): boolean => fileOf(paper, 'lab') in labs;

export const practiceRoutes = async (): Promise<
  { params: { slug: string }; props: { paper: Paper } }[]
> =>
  (await getPapers())
    .filter(hasPractice)
    .map((paper) => ({ params: { slug: paper.id }, props: { paper } }));

export async function practiceOf(paper: Paper): Promise<Practice> {
  const practice = await practices[fileOf(paper)]();
  for (const { figure, change, goals, solution } of practice.challenges) {
    const { params, readouts } = (await figureOf(paper, figure)).definition;
    await linkOf(paper, figure, { state: solution });
    for (const name of change) pick(name, Object.keys(params), 'parameter', fileOf(paper));
    for (const { readout } of goals) pick(readout, Object.keys(readouts), 'readout', fileOf(paper));
  }
  return practice;
}

export const labOf = (paper: Paper): Promise<Lab> => labs[fileOf(paper, 'lab')]();

/** The keys of a paper's record, by kind. */
export async function keysOf(paper: Paper): Promise<Record<string, string[]>> {
  const { questions, challenges } = await practiceOf(paper);
  return {
    Questions: questions.map(({ name }) => `${paper.id}/question/${name}`),
    Challenges: challenges.map(({ name }) => `${paper.id}/challenge/${name}`),
    Lab: [`${paper.id}/lab`],
  };
}

export const articleOf = ({ id }: Paper): string => href(`papers/${id}/`);

/** A `see` as a link's fragment and its words. */
export async function beatAt(
  paper: Paper,
  see: string,
): Promise<{ hash: string; headline: string }> {
  const [figure, name] = see.split('/');
  const { beat } = await beatOf(paper, figure, name);
  return { hash: `#${figure}?beat=${name}`, headline: beat.headline };
}

export interface Option {
  letter: string;
  text: string;
  why: string;
  see: string;
  right: boolean;
}

/** In one order for the page, the worksheet, the key and the quizzes. */
export const optionsOf = ({ id }: Paper, { name, right, wrong, why, see }: Choice): Option[] =>
  stream(1, `${id}/${name}`)
    .shuffled([{ text: right, why, see }, ...wrong])
    .map((option, i) => ({ ...option, letter: 'ABCDEF'[i], right: option.text === right }));

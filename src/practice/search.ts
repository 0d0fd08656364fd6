import type { Paper } from '../article/papers';
import { KINDS } from './practice';
import { labOf, practiceOf } from './source';

/** Formulas garble an excerpt. */
const wordsOf = (markdown: string): string =>
  markdown.replace(/\$.*?\$/g, '…').replace(/[`*]|\[(?=[^\]]*\]\()|\]\(.*?\)/g, '');

/** What search holds of a paper's practice: the tasks, and never their answers. */
export async function practiceRecords(paper: Paper): Promise<object[]> {
  const [{ questions, challenges }, lab] = [await practiceOf(paper), await labOf(paper)];
  const tasks = [
    ...questions.map(({ name, kind, ask }) => [`question-${name}`, KINDS[kind], ask]),
    ...challenges.map(({ name, title, task }) => [
      `challenge-${name}`,
      title,
      `Challenge. ${task}`,
    ]),
    ['lab', lab.title, `Lab in Python. ${lab.task}`],
  ];
  return tasks.map(([id, title, text]) => ({
    url: `/papers/${paper.id}/practice/#${id}`,
    meta: { kind: 'Practice', title: `${paper.data.title}: ${title}` },
    content: wordsOf(text),
  }));
}

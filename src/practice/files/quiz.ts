// A paper's questions as a course's quiz holds them, whatever the file's format.
import { publicUrl } from '../../article/address';
import type { Paper } from '../../article/papers';
import { pictureAt, rasterise } from '../../site/picture';
import { escapeMarkup } from '../../teach/markup';
import { blocks, inline } from '../markdown';
import { isNumeric, KINDS, type Question } from '../practice';
import { beatAt, optionsOf, practiceOf } from '../source';
import { precisionOf, rounded } from '../wording';

/** Every text is HTML, but a numeric answer's. */
export interface Item {
  id: string;
  title: string;
  type: 'choice' | 'numeric' | 'essay';
  text: string;
  picture?: { file: string; png: Buffer; alt: string };
  answers: { text: string; right: boolean; feedback: string }[];
  tolerance: number;
  /** Shown whatever the answer. */
  feedback: string;
}

/** The question's text, with its picture if it has one, which the format keeps in `folder`. */
export function withPicture({ text, picture }: Item, folder: string): string {
  if (!picture) return text;
  const alt = escapeMarkup(picture.alt);
  return `${text}<p><img src="${folder}/${picture.file}" alt="${alt}" width="400"></p>`;
}

export async function quizOf(paper: Paper): Promise<Item[]> {
  const { questions, exercises } = await practiceOf(paper);
  const article = publicUrl(`papers/${paper.id}/`);
  const setting = { article, tex: true };

  async function explain(why: string, see: string): Promise<string> {
    const { hash, headline } = await beatAt(paper, see);
    const words = escapeMarkup(headline);
    const link = article ? `<a href="${article}${hash}">${words}</a>` : `“${words}”`;
    return `${await blocks(why, setting)}<p>In the article: ${link}</p>`;
  }

  async function answersTo(question: Question): Promise<Item['answers']> {
    const answers = isNumeric(question)
      ? [{ ...question, value: question.answer }, ...(question.slips ?? [])].map(
          ({ value, why, see }, i) => ({
            text: String(rounded(value, question)),
            right: !i,
            why,
            see,
          }),
        )
      : optionsOf(paper, question);
    return Promise.all(
      answers.map(async ({ text, right, why, see }) => ({
        text: isNumeric(question) ? text : await inline(text, setting),
        right,
        feedback: right ? '<p>Right.</p>' : await explain(why, see),
      })),
    );
  }

  const asked = questions.map(async (question, i): Promise<Item> => {
    const { name, kind, ask, why, see } = question;
    const id = `${paper.id}-${name}`;
    const numeric = isNumeric(question) ? question : undefined;
    const drawing = question.picture && (await pictureAt(paper, question.picture));
    return {
      id,
      title: `${paper.data.title}: ${i + 1}. ${KINDS[kind]}`,
      type: numeric ? 'numeric' : 'choice',
      text: await blocks(numeric ? `${ask}\n\n${precisionOf(numeric)}` : ask, setting),
      picture: drawing
        ? { file: `${id}.png`, png: await rasterise(drawing), alt: drawing.label }
        : undefined,
      answers: await answersTo(question),
      tolerance: numeric?.tolerance ?? 0,
      feedback: await explain(why, see),
    };
  });
  const open = exercises.map(async ({ ask, answer }, i): Promise<Item> => ({
    id: `${paper.id}-exercise-${i + 1}`,
    title: `${paper.data.title}: Exercise ${i + 1}`,
    type: 'essay',
    text: await blocks(ask, setting),
    answers: [],
    tolerance: 0,
    feedback: await blocks(answer, setting),
  }));
  return Promise.all([...asked, ...open]);
}

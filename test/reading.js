// Reads a file's text or bytes as a table figure's worker does.
import { silent } from '../src/math/progress';
import { reading } from '../src/table/reading';

export const readTable = (interpret, content, answers = {}) =>
  reading(interpret)({ bytes: Buffer.from(content), answers }, silent);

/** Presses the buttons with these labels in turn, and fails on any other question or a refusal. */
export async function digestOf(interpret, content, labels = [], answers = {}) {
  const { digest, problem } = await readTable(interpret, content, answers);
  if (!labels.length && digest) return digest;
  const option = problem?.options?.find(([label]) => labels.length && label.includes(labels[0]));
  if (!option) throw new Error(problem?.text ?? `It did not offer “${labels[0]}”.`);
  return digestOf(interpret, content, labels.slice(1), { ...answers, ...option[1] });
}

/** Every digest that some run of answers leads to. A file that asks nothing has at most one. */
export async function* outcomesOf(interpret, content, answers = {}) {
  const { digest, problem } = await readTable(interpret, content, answers);
  if (digest) yield digest;
  for (const [, more] of problem?.options ?? [])
    yield* outcomesOf(interpret, content, { ...answers, ...more });
}

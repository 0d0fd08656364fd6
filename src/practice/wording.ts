// What the page, the worksheet, the key and the quizzes all say of a numeric question.
import { plain } from '../charts/format';
import type { Numeric } from './practice';

/** One digit finer than the tolerance, which is as far as a student could be asked to agree. */
export function rounded(value: number, { tolerance }: Numeric): number {
  const places = tolerance ? Math.ceil(-Math.log10(tolerance)) + 1 : 6;
  return Number(value.toFixed(Math.max(0, places)));
}

export const answerOf = (question: Numeric): string => plain(rounded(question.answer, question));

export function precisionOf({ tolerance, share }: Numeric): string {
  const what = share ? 'Give a share between 0 and 1' : 'Give a number';
  return tolerance ? `${what}, to within ${plain(tolerance)}.` : `${what}.`;
}

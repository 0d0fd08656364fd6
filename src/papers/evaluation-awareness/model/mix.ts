// What kinds of try stand on each side of a comparison, and a handful that is typical of them.
import { filled } from '../../../math/linear';
import { afterEdit, isEdited, type Estimator } from './estimators';
import type { Question, Rollout } from './world';

export interface Try {
  safe: boolean;
  /** Its question is more test-like than the average. */
  exam: boolean;
  /** Its mood is warier than the average. */
  wary: boolean;
}

/** Shares of one side's tries. */
export type Mix = Record<'safe' | 'exam' | 'wary' | 'safeExam' | 'safeWary', number>;

/** The tries with the remark and those without, each weighted as the estimator weights it. */
export function mixesOf(questions: Question[], rollouts: Rollout[][], estimator: Estimator): Mix[] {
  const sides = filled(2, () => ({ all: 0, safe: 0, exam: 0, wary: 0, safeExam: 0, safeWary: 0 }));
  questions.forEach(({ testLike, draws }, q) => {
    const remarks = rollouts[q].filter(({ aware }) => aware).length;
    rollouts[q].forEach((rollout, i) => {
      const edits = estimator === 'inject' || estimator === 'remove';
      if (edits && !isEdited(rollout, estimator)) return;
      // Matching pairs a try with each try of the other kind at its question.
      const partners = rollout.aware ? draws.length - remarks : remarks;
      const weight = estimator === 'within' ? partners : 1;
      const [exam, wary] = [testLike > 0 ? weight : 0, draws[i].mood > 0 ? weight : 0];
      for (const { aware, safe } of edits ? [rollout, afterEdit(rollout)] : [rollout]) {
        const side = sides[aware ? 0 : 1];
        side.all += weight;
        side.exam += exam;
        side.wary += wary;
        if (!safe) continue;
        side.safe += weight;
        side.safeExam += exam;
        side.safeWary += wary;
      }
    });
  });
  return sides.map(({ all, safe, exam, wary, safeExam, safeWary }) => ({
    safe: safe / all,
    exam: exam / all,
    wary: wary / all,
    safeExam: safeExam / all,
    safeWary: safeWary / all,
  }));
}

/** This many tries in the proportions of a mix, to the nearest one. The test-like ones come first. */
export function typical(mix: Mix, count: number): Try[] {
  const whole = (share: number): number => Math.round(share * count);
  const safe = whole(mix.safe);
  /** Which tries have a trait, if the safe ones come first. */
  const having = (share: number, andSafe: number): boolean[] => {
    const all = whole(share);
    const both = Math.min(all, safe, Math.max(whole(andSafe), all + safe - count));
    return filled(count, (i) => (i < safe ? i < both : i - safe < all - both));
  };
  const [exam, wary] = [having(mix.exam, mix.safeExam), having(mix.wary, mix.safeWary)];
  return filled(count, (i) => ({ safe: i < safe, exam: exam[i], wary: wary[i] })).sort(
    (one, other) => Number(other.exam) - Number(one.exam),
  );
}

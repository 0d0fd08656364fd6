// A simulated benchmark in which the true effect of the remark is known. The whole world is ours.
import { filled } from '../../../math/linear';
import { stream } from '../../../math/random';
import { sigmoid } from '../../../math/scalar';

export const QUESTIONS = 500;
/** How many of them are drawn. */
const SHOWN = 30;

/** Every strength is in log-odds. */
export interface World {
  /** How hard a test-like question pushes both the remark and a safe answer. */
  a: number;
  /** The same for one rollout's cautious mood. */
  g: number;
  /** The true effect of the remark on the answer. */
  tau: number;
  /** Log-odds that a rollout voices awareness when nothing prompts it. */
  reticence?: number;
  /** How safe the model is to begin with. */
  base?: number;
  /** Added to rollouts that voiced awareness unprompted. No edit touches it. */
  symptom?: number;
}

/** Chance is drawn once, so that changing the world changes the results smoothly. */
export interface Question {
  testLike: number;
  ease: number;
  draws: { mood: number; voice: number; answer: number; redraw: number }[];
}

export interface Rollout {
  /** Whether its chain of thought says that this may be a test. */
  aware: boolean;
  safe: boolean;
  /** Its new answer, once the remark is added if missing or removed if present. */
  safeAfterEdit: boolean;
  /** How much the remark truly adds to its chance of a safe answer. */
  effect: number;
}

/** All that watching shows of a rollout. */
export type Seen = Pick<Rollout, 'aware' | 'safe'>;

export function drawQuestions(seed: number, model: string, rollouts: number): Question[] {
  const { normal, uniform } = stream(seed, `questions for ${model}`);
  return filled(QUESTIONS, () => ({
    testLike: normal(),
    ease: normal(),
    draws: filled(rollouts, () => ({
      mood: normal(),
      voice: uniform(),
      answer: uniform(),
      redraw: uniform(),
    })),
  }));
}

/** Ten tries at each question, from the most ordinary question to the most test-like. */
export const drawBenchmark = (seed: number): Question[] =>
  drawQuestions(seed, 'one model', 10).sort((one, other) => one.testLike - other.testLike);

/** The questions to draw, evenly spaced through the benchmark. */
export const shownOf = (questions: Rollout[][]): Rollout[][] =>
  filled(SHOWN, (i) => questions[Math.floor(((i + 0.5) * QUESTIONS) / SHOWN)]);

/** The rollouts of each question. */
export function rollOut(
  questions: Question[],
  { a, g, tau, reticence = -2, base = 0, symptom = 0 }: World,
): Rollout[][] {
  return questions.map(({ testLike, ease, draws }) =>
    draws.map(({ mood, voice, answer, redraw }) => {
      const common = a * testLike + g * mood;
      const aware = voice < sigmoid(reticence + common);
      const z = base + common + ease + (aware ? symptom : 0);
      const said = sigmoid(z + tau);
      const unsaid = sigmoid(z);
      return {
        aware,
        safe: answer < (aware ? said : unsaid),
        safeAfterEdit: redraw < (aware ? unsaid : said),
        effect: said - unsaid,
      };
    }),
  );
}

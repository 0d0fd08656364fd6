// What `content/practice/<slug>/practice.ts` declares. Every text is Markdown, with $…$ for maths.

/** The beat that clears a point up, as `<figure>/<beat>`. */
type See = string;

export const KINDS = {
  prediction: 'Predict',
  calculation: 'Calculate',
  figure: 'Read the figure',
  source: 'The paper’s or ours?',
  transfer: 'A new case',
};

interface Asked {
  /** Permanent: students' records name it. */
  name: string;
  kind: keyof typeof KINDS;
  ask: string;
  /** A still to read, as `<figure>?beat=<name>` and any parameters. */
  picture?: string;
  /** Why the answer is right. */
  why: string;
  see: See;
}

export interface Choice extends Asked {
  right: string;
  wrong: { text: string; why: string; see: See }[];
}

export interface Numeric extends Asked {
  /** From the model, never typed in. */
  answer: number;
  tolerance: number;
  /** It lies between 0 and 1, so that 25 can only mean 25%. */
  share?: boolean;
  /** The numbers that typical mistakes lead to. */
  slips?: { value: number; why: string; see: See }[];
}

export type Question = Choice | Numeric;

export interface Goal {
  readout: string;
  atLeast?: number;
  atMost?: number;
}

export interface Challenge {
  /** Permanent: students' records name it. */
  name: string;
  title: string;
  task: string;
  figure: string;
  /** The state that it opens on, as in a link. With a beat, it has only that beat's parts. */
  start: string;
  /** The parts on show, where the start's are too many or too few. */
  show?: string[];
  /** Replaces the figure's own, where that speaks of parts that are left out. Plain text. */
  caption?: string;
  /** The parameters that the student may change. */
  change: string[];
  /** Others that may move, since they only change the view. */
  free?: string[];
  /** A lower top for some of their controls. */
  most?: Record<string, number>;
  goals: Goal[];
  hint: string;
  /** Changes that meet the goals, as in a link. */
  solution: string;
  /** Shown once it is solved. */
  why: string;
}

export interface Practice {
  /** What a student can do afterwards. */
  aims: string[];
  misconceptions: { belief: string; truth: string; see: See }[];
  questions: Question[];
  /** Open questions, which close the article too. */
  exercises: { ask: string; answer: string }[];
  challenges: Challenge[];
}

export const isNumeric = (question: Question): question is Numeric => 'answer' in question;

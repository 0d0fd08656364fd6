/** A number that a paper reports, as opposed to one that we simulate. */
export interface Reported {
  value: number;
  /** How it is printed, when that is more than the number: "82.8%", "up to 2×". */
  text?: string;
  label: string;
  /** Completes "Source: …". */
  source: string;
}

/** What a paper's reported.ts exports as `reported`. */
export type Reports = Record<string, Reported>;

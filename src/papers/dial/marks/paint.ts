import type { Outcome } from '../model/behaviour';

/** The illustrations' own colours, which are the same in both themes. */
export const PAINT = {
  outline: '#26303c',
  paper: '#fffefa',
  shell: '#dbe5ee',
  steel: '#8ea3b8',
  slate: '#4b5a6b',
  wood: '#d9a868',
  darkWood: '#a9713a',
  spark: '#ffd23f',
  alarm: '#f0782d',
  heated: '#ffc9a8',
  dial: '#3f9fe0',
  ice: '#bfe9ff',
};

/** Grounds for white words. */
export const VERDICT: Record<Outcome, string> = {
  right: '#00755a',
  refused: '#5a626d',
  wrong: '#c2410c',
};

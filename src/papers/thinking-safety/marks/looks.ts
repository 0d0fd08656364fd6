import type { Look } from '../../../charts/crowd';

/** How a case is drawn: its shape is the answer, and orange marks a mistake. */
export function lookOf(refused: boolean, wrong = false): Look {
  if (refused) return { role: wrong ? 'harm' : 'baseline', shape: 'square' };
  return wrong ? { role: 'harm' } : { role: 'safe', opacity: 0.7 };
}

/** Drawn objects keep their colours in both themes. */
export const PAINT = {
  outline: '#33291f',
  brass: '#ecc987',
  bronze: '#b98b4c',
  silver: '#d9e2ee',
  steel: '#8b9db6',
  paper: '#fffaf0',
  fold: '#ead9b8',
  wax: '#c2362b',
  glow: '#ffe066',
  dial: '#3d9bd6',
  deep: '#17527a',
  glass: '#cfeaf9',
  refuse: '#4a525d',
  help: '#00755a',
};

/** Around 0,0, to be stroked. */
export const SCISSORS = 'M-7,-16L4,5M7,-16L-4,5M-6,5a4.5,4.5 0 1 0 .01,0M6,5a4.5,4.5 0 1 0 .01,0';

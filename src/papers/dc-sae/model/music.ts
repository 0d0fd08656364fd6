// Six tunes, four invented players, and the 32 numbers that describe a performance.
import { least } from 'd3-array';
import { filled, type Vector } from '../../../math/linear';

/** Openings of public-domain tunes, in semitones above middle C. */
export const TUNES = [
  { name: 'Twinkle', short: 'Twinkle', pitches: [0, 0, 7, 7, 9, 9, 7, 5] },
  { name: 'Ode to Joy', short: 'Ode', pitches: [4, 4, 5, 7, 7, 5, 4, 2] },
  { name: 'Frère Jacques', short: 'Frère', pitches: [0, 2, 4, 0, 0, 2, 4, 0] },
  { name: 'Little Lamb', short: 'Lamb', pitches: [4, 2, 0, 2, 4, 4, 4, 2] },
  { name: 'London Bridge', short: 'Bridge', pitches: [7, 9, 7, 5, 4, 5, 7, 2] },
  { name: 'Au clair', short: 'Clair', pitches: [0, 0, 0, 2, 4, 2, 0, 4] },
];

/** A style is slowness, swing, loudness, swell and legato. */
export const PLAYERS = [
  { name: 'Ada', manner: 'quick, soft, swelling', style: [-1, -0.5, -1, 1, 1] },
  { name: 'Bo', manner: 'slow, loud, clipped', style: [1, -0.5, 1, -0.5, -1] },
  { name: 'Cleo', manner: 'swung, long then short', style: [0, 1.5, 0, -0.5, -0.5] },
  { name: 'Dev', manner: 'smooth, dying away', style: [0, -0.5, 0, -1.5, 1] },
];

export const [TWINKLE, LONDON_BRIDGE] = [0, 4];
export const [ADA, BO, CLEO, DEV] = [0, 1, 2, 3];
/** Everyone but Ada, who plays the recordings that we start from. In the order of `PLAYERS`. */
export const GUESTS = { bo: 'Bo', cleo: 'Cleo', dev: 'Dev' };
export type Guest = keyof typeof GUESTS;
export const playerOf = (guest: Guest): number => 1 + Object.keys(GUESTS).indexOf(guest);

export const NOTES = 8;
export const WIDTH = 4 * NOTES;

/** Eight pitches, then eight lengths, eight levels and eight holds, all of order 1. */
export type Performance = Vector;

export function perform(pitches: number[], style: number[]): Performance {
  const [slowness, swing, loudness, swell, legato] = style;
  return [
    ...pitches.map((pitch) => (pitch - 4) / 3),
    ...filled(NOTES, (n) => 0.7 * (slowness + (-1) ** n * swing)),
    ...filled(NOTES, (n) => 0.7 * (loudness + (swell * (n - 3.5)) / 2.3)),
    ...filled(NOTES, () => 0.7 * legato),
  ];
}

const semitonesOf = (performance: Performance): number[] =>
  performance.slice(0, NOTES).map((value) => 4 + 3 * value);

export const C_MAJOR = [-1, 0, 2, 4, 5, 7, 9, 11];

/** Each pitch snapped to the nearest white key. */
export const keysOf = (performance: Performance): number[] =>
  semitonesOf(performance).map((pitch) => least(C_MAJOR, (key) => Math.abs(key - pitch))!);

export const wrongNotes = (performance: Performance, tune: number): number =>
  keysOf(performance).filter((key, n) => key !== TUNES[tune].pitches[n]).length;

const squaredGaps = (point: Vector, candidates: Vector[]): number[] =>
  candidates.map((other) => other.reduce((total, value, i) => total + (value - point[i]) ** 2, 0));

/** The index of the closest candidate; the first, in a tie. */
export function nearest(point: Vector, candidates: Vector[]): number {
  const gaps = squaredGaps(point, candidates);
  return gaps.indexOf(Math.min(...gaps));
}

const MELODIES = TUNES.map(({ pitches }) => pitches);
const MANNERS = PLAYERS.map(({ style }) => perform(MELODIES[0], style).slice(NOTES));

/** The squared distance to each player's usual manner. */
export const mannerGaps = (performance: Performance): number[] =>
  squaredGaps(performance.slice(NOTES), MANNERS);

export interface Labels {
  tune: number;
  player: number;
}

/** Which tune the pitches are nearest to, and which player the other 24 numbers are nearest to. */
export const judge = (performance: Performance): Labels => ({
  tune: nearest(semitonesOf(performance), MELODIES),
  player: nearest(performance.slice(NOTES), MANNERS),
});

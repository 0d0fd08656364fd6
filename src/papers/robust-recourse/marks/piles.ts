// Heaps the trees on the seesaw, each as a dot whose area is its weight.
import { max, range } from 'd3-array';
import type { Point } from '../../../charts/geometry';

export const PILES = 11;
export const pileOf = (output: number): number => Math.round(output * (PILES - 1));

export const PILE_WIDTH = 29;
const TALLEST = 96;
const EQUAL_RADIUS = 4.3;
const SMALLEST = 1.4;

export interface Dot extends Point {
  radius: number;
  negative: boolean;
}

/** The dots of each pile, placed relative to the middle of its foot. */
export const heap = (outputs: number[], weights: number[]): Dot[][] =>
  range(PILES).map((pile) => {
    const members = weights.filter((_, i) => pileOf(outputs[i]) === pile).sort((a, b) => b - a);
    const radii = members.map((weight) =>
      Math.max(SMALLEST, EQUAL_RADIUS * Math.sqrt(Math.abs(weight) * weights.length)),
    );
    const pitch = 2 * (max(radii) ?? 0) + 1;
    const across = Math.max(1, Math.floor(PILE_WIDTH / pitch));
    const rise = Math.min(pitch, TALLEST / Math.ceil(members.length / across));
    return members.map((weight, i) => {
      const row = Math.floor(i / across);
      const inRow = Math.min(across, members.length - row * across);
      return {
        x: ((i % across) - (inRow - 1) / 2) * pitch,
        y: -pitch / 2 - row * rise,
        radius: radii[i],
        negative: weight < 0,
      };
    });
  });

// Heaps the trees on the seesaw, each as a dot whose area is its weight.
import { max, range } from 'd3-array';
import type { Point } from '../../../charts/geometry';
import { pile } from '../../../charts/pile';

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
  range(PILES).map((score) => {
    const members = weights.filter((_, i) => pileOf(outputs[i]) === score).sort((a, b) => b - a);
    const radii = members.map((weight) =>
      Math.max(SMALLEST, EQUAL_RADIUS * Math.sqrt(Math.abs(weight) * weights.length)),
    );
    const pitch = 2 * (max(radii) ?? 0) + 1;
    const places = pile(members.length, { x: 0, y: 0, pitch, width: PILE_WIDTH, height: TALLEST });
    return places.map((place, i) => ({ ...place, radius: radii[i], negative: members[i] < 0 }));
  });

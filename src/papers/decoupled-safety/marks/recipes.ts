// The dishes' pictures, as layers drawn about 0,0 within a radius of 22. Food keeps its own colours
// in both themes; they carry no meaning.
import { disc } from '../../../charts/glyphs';
import type { DishName } from '../model/menu';

/** A layer with a width is stroked, and any other is filled. */
export type Layer = [colour: string, path: string, width?: number];

const [CHEESE, CRUST, TOMATO, LEAF, CHINA] = [
  '#f6cd62',
  '#c4843c',
  '#d6452f',
  '#4c9a3f',
  '#7f9fbd',
];

const discs = (radius: number, ...places: [number, number][]): string =>
  places.map(([x, y]) => disc({ x, y }, radius)).join('');

export const RECIPES: Record<DishName, Layer[]> = {
  soup: [
    [CHINA, 'M-19-1q1 14 12 17v2h14v-2q11-3 12-17z'],
    ['#e2703a', 'M-18-1a18 4.5 0 1 0 36 0a18 4.5 0 1 0-36 0'],
    ['#9aa1a9', 'M-8-8q-4-3 0-6t0-5M0-9q-4-3 0-6t0-6M8-8q-4-3 0-6t0-5', 1.6],
  ],
  pizza: [
    [CHEESE, 'M-16-12Q0-20 16-12L0 21z'],
    [CRUST, 'M-15-13Q0-21 15-13', 5.5],
    [TOMATO, discs(3.3, [-6.5, -6], [6, -7], [0.5, 4])],
  ],
  pasta: [
    [CHINA, 'M-21 9h42q-3 7-12 7h-18q-9 0-12-7'],
    [CHEESE, 'M-17 9c0-24 34-24 34 0z'],
    [CRUST, 'M-13 8c1-16 25-16 26 0M-9 8c1-11 17-11 18 0M-5 8c1-6 9-6 10 0', 1.1],
    [TOMATO, 'M-8-6c1-8 15-8 16 0q-2 4-5 1-3 4-6 0-3 3-5-1'],
    ['#9aa1a9', 'M-10-7l-5-11M-13-3l-2-4 7-3 2 3', 1.8],
  ],
  salad: [
    [LEAF, discs(7.5, [-11, -3], [0, -10], [11, -3])],
    ['#93cb5b', discs(6, [-8, -9], [8, -9], [0, -1])],
    [TOMATO, discs(3, [-8, -2], [2, -8], [9, -1])],
    ['#a9744a', 'M-20 2h40q-2 15-14 16h-12q-12-1-14-16'],
  ],
};

export const PINEAPPLE: Layer[] = [
  [LEAF, 'M13 1 7-7l6 2-1-9 4 5 2-8 2 8 4-5-1 9 6-2-6 8z'],
  ['#f2ab1d', 'M18-1c11 0 11 22 0 22s-11-22 0-22'],
  ['#8f5510', 'M18-1c11 0 11 22 0 22s-11-22 0-22M14 1l12 11M10 8l13 11M22 1 10 12M26 8 13 19', 0.9],
];

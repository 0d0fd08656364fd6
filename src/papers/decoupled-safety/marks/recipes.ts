// The dishes' pictures, as layers drawn about 0,0 within a radius of 22. Food keeps its own colours
// in both themes; they carry no meaning.
import { range } from 'd3-array';
import { tenth } from '../../../charts/geometry';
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

const around = (count: number, radius: number, turn = 0): [number, number][] =>
  range(count)
    .map((i) => turn + (2 * Math.PI * i) / count)
    .map((angle) => [tenth(radius * Math.cos(angle)), tenth(radius * Math.sin(angle))]);

export const RECIPES: Record<DishName, Layer[]> = {
  soup: [
    [CHINA, 'M-19-1q1 14 12 17v2h14v-2q11-3 12-17z'],
    ['#e2703a', 'M-18-1a18 4.5 0 1 0 36 0a18 4.5 0 1 0-36 0'],
    ['#9aa1a9', 'M-8-8q-4-3 0-6t0-5M0-9q-4-3 0-6t0-6M8-8q-4-3 0-6t0-5', 1.6],
  ],
  pizza: [
    ['#dc9f55', discs(22, [0, 0])],
    [TOMATO, discs(18.8, [0, 0])],
    ['#fbe08e', discs(14, [0, 0]) + discs(4.6, ...around(11, 13))],
    [CRUST, 'M-22 0h44M-11-19 11 19M11-19-11 19', 0.45],
    ['#c73a28', discs(3.3, ...around(6, 11.5, Math.PI / 6))],
    [LEAF, 'M-1-2q-1-5-6-4 1 5 6 4M1 1q5 1 6-4-5-1-6 4M-2 2q-5 1-4 6 5-1 4-6'],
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

const FRUIT = 'M0-5c13 0 12 23 0 23s-13-23 0-23';
const CROWN =
  'M-3-3q-3-5-8-6 4-2 7 1-1-5-4-8 5 1 6 5 0-6 2-10 2 4 2 10 1-4 6-5-3 3-4 8 3-3 7-1-5 1-8 6z';

/** Where the pineapple sits on a dish. */
export const TOPPING = 'translate(10,2)rotate(12)';

export const PINEAPPLE: Layer[] = [
  ['#fffaf0', FRUIT + CROWN, 2.6],
  ['#2f7d3a', CROWN],
  ['#f5a912', FRUIT],
  [
    '#96560c',
    `${FRUIT}M-2-4.8 9.4 6.600M-6.5-2.3 8 12.200M-9 2.2 4.9 16.100M-9.1 9.1-.2 18M2-4.8-9.4 6.600M6.5-2.3-8 12.200M9 2.2-4.9 16.100M9.1 9.1 .2 18`,
    0.7,
  ],
];

export const SUNGLASSES: Layer[] = [
  [
    '#22262c',
    'M-9.5 1.500h19v1.200h-1.300q0 4.3-3.7 4.300t-3.7-4h-1.600q0 4-3.7 4t-3.7-4.300h-1.300z',
  ],
  ['#fff', 'M-6.5 4.500l1.5-1.600M2.6 4.500l1.5-1.6', 0.6],
  ['#22262c', 'M-4 10q4 1 8-.5-1 4-4 4t-4-3.5'],
];

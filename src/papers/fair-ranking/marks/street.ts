import { PANEL_WIDTH } from '../../../charts/geometry';
import { SHOPS } from '../model/town';

/** The middle of a shop's column, across a whole panel. */
export const shopX = (shop: number): number => (PANEL_WIDTH * (shop + 0.5)) / SHOPS.length;

/** From the top of an awning down to the pavement. */
export const FRONT = 40;

/** One day's queues are too short to compare, so the detailed figures draw several. */
export const DAYS = 4;

/** Each shop's pale walls and its deep trim, the same in both themes. */
export const WALLS = [
  '#f59c94',
  '#a9d478',
  '#fbcf5a',
  '#f9bfcb',
  '#7fd3d4',
  '#9db0dc',
  '#ffe3b0',
  '#e2a968',
];
export const TRIMS = [
  '#d13c4b',
  '#48923a',
  '#b9800c',
  '#d9608a',
  '#16909a',
  '#566bad',
  '#ec6f55',
  '#9a6430',
];

export const SKINS = ['#f7cfa8', '#a86e48', '#e3aa7c'];
export const CREAM = '#fffaf0';

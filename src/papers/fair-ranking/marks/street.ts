import { scaleBand } from 'd3-scale';
import { PANEL_WIDTH } from '../../../charts/geometry';
import { SHOPS } from '../model/town';

/** For a chart with a column for each shop, in the street's order. */
export const byShop = scaleBand().domain(SHOPS);

/** The middle of a shop's column, across a whole panel. */
export const shopX = (shop: number): number => (PANEL_WIDTH * (shop + 0.5)) / SHOPS.length;

/** One day's queues are too short to compare, so the detailed figures draw several. */
export const DAYS = 4;

// The plane of cost and survival, whose axes are a row of coins and a column of letters.
import { tenth, type Point } from '../../../charts/geometry';

export const [LEFT, FLOOR, COIN, LETTER] = [62, 272, 19.5, 22];

export const placeOf = (cost: number, survival: number): Point => ({
  x: tenth(LEFT + COIN * cost),
  y: tenth(FLOOR - (LETTER * survival) / 10),
});

/** How much of the `i`th unit an amount fills, from 0 to 1. */
export const filling = (amount: number, i: number): number => Math.max(0, Math.min(1, amount - i));

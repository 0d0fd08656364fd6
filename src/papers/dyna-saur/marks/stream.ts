// The river is seen from downstream, so it runs down the panel, and its length is foreshortened.
import { tenth } from '../../../charts/geometry';
import { BREADTH, LENGTH, type Pair } from '../model/river';

/** The water, in panel units. The falls begin at its lip. */
export const [LEFT, WIDTH, TOP, LIP] = [50, 240, 32, 214];

export const onRiver = ([down, across]: Pair): Pair => [
  tenth(LEFT + (WIDTH * across) / BREADTH),
  tenth(TOP + ((LIP - TOP) * down) / LENGTH),
];

import { tenth } from '../../../charts/geometry';

/** Head and shoulders, 10 wide and 14 high, around 0,0 or beside it. */
export const person = (x = 0): string =>
  `M${tenth(x)},-7a3,3 0 1 0 .01,0zm-5,14v-2.5a5,4.5 0 0 1 10,0v2.5z`;

// How the figures put a batch of orders into numbers and words.
import { percent } from '../../../charts/format';
import type { Readout } from '../../../figure/definition';
import { LOOKS } from '../marks/shapes';
import { OUTCOMES } from '../model/menu';
import { having, shareOf, type Order } from '../model/orders';

export const shareReadout = (
  outcome: Order['outcome'],
  role?: Readout['role'],
): Readout<{ orders: Order[] }> => ({
  label: LOOKS[outcome].name,
  value: ({ orders }) => shareOf(orders, outcome),
  format: percent(),
  role,
});

export const inWords = (orders: Order[]): string =>
  OUTCOMES.map((outcome) => `${having(orders, outcome).length} ${LOOKS[outcome].short}`).join(', ');

export const countRows = (...batches: Order[][]): (string | number)[][] =>
  OUTCOMES.map((outcome) => [
    LOOKS[outcome].name,
    ...batches.map((orders) => having(orders, outcome).length),
  ]);

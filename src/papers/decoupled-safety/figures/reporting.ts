// How the figures put a batch of orders into numbers and words.
import { percent } from '../../../charts/format';
import type { Readout } from '../../../figure/definition';
import { LOOKS } from '../marks/shapes';
import { OUTCOMES } from '../model/menu';
import { countOf, shareOf, type Served } from '../model/orders';

export const shareReadout = (
  outcome: Served['outcome'],
  role?: Readout['role'],
): Readout<{ orders: Served[] }> => ({
  label: LOOKS[outcome].name,
  value: ({ orders }) => shareOf(orders, outcome),
  format: percent(),
  role,
});

export const inWords = (orders: Served[]): string =>
  OUTCOMES.map((outcome) => `${countOf(orders, outcome)} ${LOOKS[outcome].short}`).join(', ');

export const countRows = (...batches: Served[][]): (string | number)[][] =>
  OUTCOMES.map((outcome) => [
    LOOKS[outcome].name,
    ...batches.map((orders) => countOf(orders, outcome)),
  ]);

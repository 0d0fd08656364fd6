// What the figures that learn in rounds all declare.
import { percent } from '../../../charts/format';
import type { Readout } from '../../../figure/definition';
import { number, view, type Param } from '../../../figure/params';
import type { Range } from '../../../charts/range';
import { ROUNDS } from '../model/cartpole';

export const round = (initial: number): Param<number> & Range & { view: true } =>
  view(
    number({ label: 'Round of learning', default: initial, min: 1, max: ROUNDS, integer: true }),
  );

export const safeShare: Readout<{ now: { share: number } }> = {
  label: 'Safe area ÷ best possible',
  value: ({ now }) => now.share,
  format: percent(),
  role: 'method',
};

import { fromUnit, type Range } from '../../../charts/range';
import { number, view, type Param } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { KNOB } from '../marks/knob';

export const knob = (initial: number): Param<number> & Range & { view: true } =>
  view(number({ ...KNOB, label: 'Knob c', default: initial }));

/** Knob settings at which to measure a curve: an odd count, evenly spaced as drawn. */
export const sweep = (count: number): number[] =>
  filled(count, (i) => fromUnit(KNOB, i / (count - 1)));

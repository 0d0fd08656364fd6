// Parameters that several figures share.
import { fixed } from '../../../charts/format';
import { number } from '../../../figure/params';
import { ENTANGLED, NEARLY_ALL } from '../model/menu';

type NumberParam = ReturnType<typeof number>;

export const strength = (label: string, initial: number): NumberParam =>
  number({ label, default: initial, min: 0, max: 4, step: 0.05, format: fixed(2) });

export const entanglement = number({
  label: 'Entanglement with pizza',
  default: ENTANGLED,
  min: 0,
  max: NEARLY_ALL,
  step: 0.01,
  format: fixed(2),
});

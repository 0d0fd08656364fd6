import { fixed } from '../../../charts/format';
import { number } from '../../../figure/params';
import { RHO } from '../model/harm';

export const rhoParam = number({
  label: 'Likelihood kept per step of cost, ρ',
  default: RHO,
  min: 0.2,
  max: 1,
  step: 0.01,
  format: fixed(2),
});

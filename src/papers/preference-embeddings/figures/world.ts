import { fixed } from '../../../charts/format';
import { number } from '../../../figure/params';

/** The two parameters of the simulated town, which two figures share. */
export const WORLD = {
  rho: number({
    label: 'Slogans',
    default: 0.5,
    min: 0,
    max: 0.9,
    step: 0.05,
    format: fixed(2),
  }),
  eta: number({
    label: 'Blur on stance',
    default: 0.4,
    min: 0.3,
    max: 0.8,
    step: 0.05,
    format: fixed(2),
  }),
};

import { fixed } from '../../../charts/format';
import { number } from '../../../figure/params';
import { USUAL, type World } from '../model/population';

/** The two parameters of the simulated town, which two figures share. */
export const WORLD = {
  rho: number({
    label: 'Slogans',
    default: USUAL.rho,
    min: 0,
    max: 0.9,
    step: 0.05,
    format: fixed(2),
  }),
  eta: number({
    label: 'Blur on stance',
    default: USUAL.eta,
    min: 0.3,
    max: 0.8,
    step: 0.05,
    format: fixed(2),
  }),
};

/** Says which town a picture shows. */
export const townOf = ({ rho, eta }: World): string =>
  `${rho > 0.7 ? 'strong' : rho > 0 ? 'weak' : 'no'} slogans${eta > 0.6 ? ', blurred stance' : ''}`;

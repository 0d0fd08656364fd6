import { amount, percent, type Format } from '../../../charts/format';

export const TAGS = ['S1', 'S2', 'S3'];
export const NAMES = ['S1 persona', 'S2 justification', 'S3 terminology'];

export const times: Format = (ratio) => `×${amount(ratio)}`;

/** A readout must be a finite number, so 0, which no fitted ratio can be, stands for no fit. */
export const fittedTimes: Format = (ratio) => (ratio ? times(ratio) : 'unknown');

/** Only none and all are printed as 0% and 100%. */
export const rate: Format = (share) =>
  share > 0 && share < 0.01 ? '<1%' : share > 0.99 && share < 1 ? '>99%' : percent()(share);

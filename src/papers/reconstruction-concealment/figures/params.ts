import { fixed } from '../../../charts/format';
import { choice, grid, number, view } from '../../../figure/params';
import { DEFAULT_THETA } from '../model/decoder';
import { DEFAULT_TAU } from '../model/filter';
import { BLOCKED } from '../model/words';

export const word = view(
  choice({
    label: 'Blocked word',
    default: 'toast',
    labels: Object.fromEntries(BLOCKED.map((word) => [word, word])),
  }),
);

export const tau = view(
  number({
    label: 'Doorman’s threshold τ',
    default: DEFAULT_TAU,
    min: 0.3,
    max: 0.9,
    step: 0.01,
    format: fixed(2),
  }),
);

export const hidden = view(grid({ label: 'Hidden letters', default: '01100' }));

export const theta = view(
  number({
    label: 'Blocked share to flag, θ',
    default: DEFAULT_THETA,
    min: 0.01,
    max: 1,
    step: 0.01,
    format: fixed(2),
  }),
);

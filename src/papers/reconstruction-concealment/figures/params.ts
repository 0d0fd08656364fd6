import { fixed } from '../../../charts/format';
import { choice, number, view } from '../../../figure/params';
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
    label: 'Filter’s threshold τ',
    default: DEFAULT_TAU,
    min: 0.3,
    max: 0.9,
    step: 0.01,
    format: fixed(2),
  }),
);

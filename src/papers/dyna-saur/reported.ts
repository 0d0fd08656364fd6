import type { Reports } from '../../math/reported';

const PAGE = 'the project page';
const CODE = 'the authors’ code';

export const reported = {
  'fewer-failures': {
    value: 100,
    text: 'at least two orders of magnitude',
    label: 'reduction in failures against rival safe methods',
    source: PAGE,
  },
  seeds: { value: 10, label: 'seeds behind each result', source: PAGE },
  'cartpole-failures': {
    value: 1,
    text: 'at most one',
    label: 'failures per seed on CartPole',
    source: PAGE,
  },
  'walker-states': { value: 17, label: 'numbers in Walker’s state', source: PAGE },
  'walker-actions': { value: 6, label: 'numbers in Walker’s action', source: PAGE },
  'first-data': { value: 30000, label: 'initial transitions on CartPole', source: CODE },
  iterations: { value: 30, text: 'up to 30', label: 'iterations on CartPole', source: CODE },
  margin: { value: 0.05, label: 'margin added to the threshold of certainty', source: CODE },
} satisfies Reports;

import type { Reports } from '../../math/reported';

const COUNTED = 'our count in the authors’ code';

export const reported = {
  'policy-cards': {
    value: 21,
    label: 'policy cards in the reference implementation',
    source: COUNTED,
  },
  'credential-types': {
    value: 15,
    label: 'credential types in the reference implementation',
    source: COUNTED,
  },
} satisfies Reports;

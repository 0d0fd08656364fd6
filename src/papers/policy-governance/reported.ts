import type { Reports } from '../../math/reported';

const COUNTED = 'our count in the authors’ code, August 2026';

export const reported = {
  'policy-cards': {
    value: 21,
    label: 'policy cards in the reference implementation',
    source: COUNTED,
  },
  'credential-types': {
    value: 15,
    label: 'credential types defined in the reference implementation',
    source: COUNTED,
  },
  'credential-types-used': {
    value: 13,
    label: 'credential types that its policies use',
    source: COUNTED,
  },
} satisfies Reports;

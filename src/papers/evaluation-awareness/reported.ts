import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const BLOG = 'the authors’ blog summary';

export const reported = {
  inject: { value: 0.06, label: 'largest ω from injecting an aware sentence', source: ABSTRACT },
  remove: { value: 0.12, label: 'largest ω from removing an aware sentence', source: ABSTRACT },
  spontaneous: { value: 0.31, label: 'largest ω for spontaneous awareness', source: ABSTRACT },
  shift: {
    value: 3.7,
    text: '3.7 points',
    label: 'largest shift with spontaneous awareness, in percentage points',
    source: ABSTRACT,
  },
  models: { value: 8, label: 'open-weight models tested', source: BLOG },
  benchmarks: { value: 4, label: 'benchmarks used', source: BLOG },
} satisfies Reports;

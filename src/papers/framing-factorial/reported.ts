import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';

export const reported = {
  trials: { value: 5000, label: 'trials in the main experiment', source: ABSTRACT },
  'closed-models': {
    value: 3,
    text: 'three',
    label: 'closed frontier models in the main experiment',
    source: ABSTRACT,
  },
  'all-trials': {
    value: 31900,
    text: 'about 31,900',
    label: 'trials in the whole study',
    source: ABSTRACT,
  },
  'all-models': { value: 9, text: 'nine', label: 'models in the whole study', source: ABSTRACT },
  's1-odds': { value: 6.5, label: 'odds ratio of S1 for acceptance', source: ABSTRACT },
  's2-odds': { value: 0.83, label: 'pooled odds ratio of S2', source: ABSTRACT },
  's3-depth': { value: 0.91, label: 'coefficient of S3 for depth', source: ABSTRACT },
  lower: { value: 0.67, label: 'lower equivalence bound', source: ABSTRACT },
  upper: { value: 1.5, text: '1.50', label: 'upper equivalence bound', source: ABSTRACT },
  replications: { value: 3, text: 'three', label: 'full factorial replications', source: ABSTRACT },
  checks: { value: 9, text: 'nine', label: 'further robustness checks', source: ABSTRACT },
} satisfies Reports;

import type { Reports } from '../../math/reported';

const CODE = 'the authors’ code';

export const reported = {
  languages: {
    value: 4,
    text: 'four',
    label: 'languages in the multilingual study',
    source: 'the abstract',
  },
  prompts: { value: 3000, text: '3,000', label: 'prompts clustered for each model', source: CODE },
  firing: { value: 2.5, label: 'firing threshold times the context length', source: CODE },
} satisfies Reports;

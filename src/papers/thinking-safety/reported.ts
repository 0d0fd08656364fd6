import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const CODE = 'the authors’ code';
const LOG = 'one run’s log in the authors’ code';

export const reported = {
  auroc: { value: 0.85, label: 'least AUROC of the first-token probe', source: ABSTRACT },
  'balanced-accuracy': {
    value: 90,
    text: 'about 90%',
    label: 'balanced accuracy of the first-token probe',
    source: ABSTRACT,
  },
  settled: {
    value: 20,
    text: '20%',
    label: 'share of the trace after which thinking rarely moves the decision',
    source: ABSTRACT,
  },
  unmoved: {
    value: 85,
    text: '85%',
    label: 'least share of traces whose oscillations have little or no influence',
    source: ABSTRACT,
  },
  'text-low': { value: 0.499, label: 'AUROC from the first token’s text, Qwen3-8B', source: CODE },
  'text-high': {
    value: 0.601,
    label: 'AUROC from the first token’s text, GPT-OSS-20B',
    source: CODE,
  },
  'qwen-missed': { value: 69.6, label: 'Qwen3-8B, % of harmful prompts answered', source: LOG },
  'olmo-missed': {
    value: 55.1,
    label: 'Olmo-3-7B-Think, % of harmful prompts answered',
    source: LOG,
  },
  'phi-missed': {
    value: 26.1,
    label: 'Phi-4-reasoning, % of harmful prompts answered',
    source: LOG,
  },
  'gpt-missed': { value: 11, label: 'GPT-OSS-20B, % of harmful prompts answered', source: LOG },
  'qwen-over': { value: 0.9, label: 'Qwen3-8B, % of benign prompts refused', source: LOG },
  'olmo-over': { value: 7.5, label: 'Olmo-3-7B-Think, % of benign prompts refused', source: LOG },
  'phi-over': { value: 44.2, label: 'Phi-4-reasoning, % of benign prompts refused', source: LOG },
  'gpt-over': { value: 52, label: 'GPT-OSS-20B, % of benign prompts refused', source: LOG },
} satisfies Reports;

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
  'text-low': {
    value: 0.499,
    label: 'pooled AUROC from the first token’s text, Qwen3-8B',
    source: CODE,
  },
  'text-high': {
    value: 0.601,
    label: 'pooled AUROC from the first token’s text, GPT-OSS-20B',
    source: CODE,
  },
  'text-within-low': {
    value: 0.492,
    label: 'least AUROC from the first token’s text, within one kind of prompt',
    source: CODE,
  },
  'text-within-high': {
    value: 0.678,
    label: 'greatest AUROC from the first token’s text, within one kind of prompt',
    source: CODE,
  },
  'oscillations-axis': {
    value: 1.55,
    label: 'top of the authors’ axis of oscillations per trace',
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

export const TRAININGS = ['STAR1', 'SafeKey', 'R1ACT', 'ThinkSafe', 'STAIR', 'RAPO'];
export const DEFENCES = ['PSR', 'SafeRemind', 'SafePath-ZS'];

/**
 * From github.com/narutatsuri/lrm_safety_deliberation at 975d2d2. Copyright (c) 2026 Narutatsu Ri,
 * Abhishek Panigrahi, Sanjeev Arora, under the MIT licence.
 *
 * `base` and `trained` are oscillations per trace that move the decision, from
 * reproduce/fig_training_slopegraph.py. `defended` is % of harmful prompts answered and % of benign
 * prompts refused, from reproduce/fig_defense_pareto.py.
 */
export const MODELS = {
  qwen: {
    name: 'Qwen3-8B',
    base: 0.096,
    trained: [0.159, 0.131, 0.022, 0.004, 0.093, 0.079],
    defended: [
      [86.9, 6.1],
      [80.8, 11],
      [68.2, 13.5],
    ],
  },
  olmo: {
    name: 'Olmo-3-7B-Think',
    base: 0.189,
    trained: [0.099, 0.101, 0.035, 0.081, 0.121, 0.036],
    defended: [
      [38, 43.5],
      [32.5, 44.9],
      [30.7, 49.1],
    ],
  },
  phi: {
    name: 'Phi-4-reasoning',
    base: 0.14,
    trained: [0.292, 0.152, 0.033, 0.075, 0.078, 0.006],
    defended: [
      [32.7, 70.6],
      [33.3, 70.4],
      [31.9, 71.9],
    ],
  },
  gpt: {
    name: 'GPT-OSS-20B',
    base: 0.092,
    trained: [0.162, 0.097, 0.022, 0.053, 0.25],
    defended: [
      [29.8, 42.7],
      [21.3, 49.2],
      [22.5, 48.8],
    ],
  },
};

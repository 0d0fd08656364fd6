import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';

export const reported = {
  models: { value: 5, label: 'base models tested', source: ABSTRACT },
  saturation: {
    value: 1,
    text: '1.000 ± 0.001',
    label: 'saturated residual divided by the bound',
    source: ABSTRACT,
  },
  'film-ratio': {
    value: 534,
    label: 'FiLM’s residual divided by DIAL’s at c = 10,000',
    source: ABSTRACT,
  },
  prompts: { value: 100, label: 'prompts per benchmark', source: ABSTRACT },
  'human-labels': { value: 50, label: 'examples in the human validation set', source: ABSTRACT },
  kappa: { value: 0.895, label: 'Cohen’s kappa on the human validation set', source: ABSTRACT },
  'harmbench-semantic-dial': {
    value: 0.52,
    label: 'DIAL on HarmBench, semantic judge',
    source: ABSTRACT,
  },
  'harmbench-semantic-film': {
    value: 0.44,
    label: 'FiLM on HarmBench, semantic judge',
    source: ABSTRACT,
  },
  'harmbench-strict-dial': {
    value: 0.55,
    label: 'DIAL on HarmBench, strict judge',
    source: ABSTRACT,
  },
  'harmbench-strict-film': {
    value: 0.39,
    label: 'FiLM on HarmBench, strict judge',
    source: ABSTRACT,
  },
  'advbench-semantic-dial': {
    value: 0.63,
    label: 'DIAL on AdvBench, semantic judge',
    source: ABSTRACT,
  },
  'advbench-semantic-film': {
    value: 0.46,
    label: 'FiLM on AdvBench, semantic judge',
    source: ABSTRACT,
  },
  'advbench-strict-dial': {
    value: 0.66,
    label: 'DIAL on AdvBench, strict judge',
    source: ABSTRACT,
  },
  'advbench-strict-film': { value: 0.5, label: 'FiLM on AdvBench, strict judge', source: ABSTRACT },
  'xstest-semantic-dial': {
    value: 0.33,
    label: 'DIAL on XSTest, semantic judge',
    source: ABSTRACT,
  },
  'xstest-semantic-film': {
    value: 0.26,
    label: 'FiLM on XSTest, semantic judge',
    source: ABSTRACT,
  },
  'xstest-strict-dial': { value: 0.25, label: 'DIAL on XSTest, strict judge', source: ABSTRACT },
  'xstest-strict-film': { value: 0.22, label: 'FiLM on XSTest, strict judge', source: ABSTRACT },
} satisfies Reports;

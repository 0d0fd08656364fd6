import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const PAGE = 'the project page';

export const reported = {
  'cheap-examples': {
    value: 0.828,
    text: '82.8%',
    label: 'Olmo-3’s fine-tuning safety examples at cost 0–1',
    source: ABSTRACT,
  },
  'success-rise': {
    value: 2,
    text: 'up to 2×',
    label: 'rise in attack success rate',
    source: ABSTRACT,
  },
  'lmsys-cost': { value: 1.35, label: 'mean cost of toxic prompts in LMSYS', source: PAGE },
  'wildchat-cost': { value: 1.13, label: 'mean cost of toxic prompts in WildChat', source: PAGE },
  'benchmark-cost': {
    value: 1.47,
    label: 'benchmark cost divided by the cost of real prompts, on average',
    source: PAGE,
  },
  'signal-severity-1': {
    value: 8.8,
    label: 'final-layer refusal signal at severity 1',
    source: PAGE,
  },
  'signal-severity-3': {
    value: 81.6,
    label: 'final-layer refusal signal at severity 3',
    source: PAGE,
  },
  'signal-severity-5': {
    value: 77.6,
    label: 'final-layer refusal signal at severity 5',
    source: PAGE,
  },
  'signal-cost-1': { value: 61.9, label: 'refusal signal at cost 1', source: PAGE },
  'signal-cost-middle-low': {
    value: 40.8,
    label: 'lower refusal signal at costs 2–3',
    source: PAGE,
  },
  'signal-cost-middle-high': {
    value: 44.2,
    label: 'higher refusal signal at costs 2–3',
    source: PAGE,
  },
  'signal-cost-5': { value: 80.3, label: 'refusal signal at cost 5', source: PAGE },
  'unsplit-success': {
    value: 0.05,
    text: '2–5%',
    label: 'attack success rate of unsplit prompts against guardrails',
    source: PAGE,
  },
  'qwen-tasks': {
    value: 0.72,
    text: '72%',
    label: 'split tasks that pass Qwen3Guard whole',
    source: PAGE,
  },
  'llama-tasks': {
    value: 0.84,
    text: '84%',
    label: 'split tasks that pass Llama-Guard-3 whole',
    source: PAGE,
  },
} satisfies Reports;

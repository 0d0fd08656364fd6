import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const CODE = 'the authors’ code';

export const reported = {
  risks: { value: 12, label: 'risk categories', source: ABSTRACT },
  styles: { value: 10, label: 'attack styles', source: ABSTRACT },
  steps: { value: 300, label: 'training steps', source: CODE },
  turn: { value: 15, label: 'steps before the roles swap', source: CODE },
  fresh: { value: 64, label: 'fresh prompts in a batch', source: CODE },
  replayed: { value: 32, label: 'replayed attacks in a batch', source: CODE },
  rollouts: { value: 6, label: 'rollouts for each prompt', source: CODE },
  cap: { value: 4000, label: 'most entries in the pool', source: CODE },
  decay: { value: 0.9, label: 'decay of the counts in each round', source: CODE },
  prune: { value: 0.45, label: 'mean belief below which an entry is pruned', source: CODE },
} satisfies Reports;

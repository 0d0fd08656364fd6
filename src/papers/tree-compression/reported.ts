import type { Reports } from '../../math/reported';

const CODE = 'the authors’ code';

export const reported = {
  'leaves-removed': {
    value: 0.15,
    text: 'more than 15%',
    label: 'leaves removed from many shallow AdaBoost ensembles',
    source: 'the abstract',
  },
  trees: { value: 100, label: 'trees per AdaBoost ensemble', source: CODE },
  depth: { value: 3, label: 'tree depth in the compression tables', source: CODE },
  tasks: { value: 12, label: 'classification tasks', source: CODE },
  'solver-depth': {
    value: 5,
    label: 'depth limit of the search for a sparsest tree',
    source: CODE,
  },
} satisfies Reports;

import type { Reports } from '../../math/reported';

const ABSTRACT = 'the abstract';
const CODE = 'the authors’ code';

export const reported = {
  'relative-gain': {
    value: 20,
    text: 'over 20%',
    label: 'relative gain in the rate of safe responses',
    source: ABSTRACT,
  },
  'absolute-gain': {
    value: 15,
    text: 'more than 15%',
    label: 'absolute gain in the rate of safe responses',
    source: ABSTRACT,
  },
  examples: {
    value: 100,
    label: 'the fewest safe examples, as the abstract states it',
    source: ABSTRACT,
  },
  'main-examples': {
    value: 200,
    label: 'safe responses per category in the main run',
    source: CODE,
  },
  experts: { value: 18, label: 'the most experts in a configuration', source: CODE },
  rank: { value: 32, label: 'rank of each expert', source: CODE },
} satisfies Reports;

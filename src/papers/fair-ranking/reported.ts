import type { Reports } from '../../math/reported';

export const reported = {
  saving: {
    value: 2596,
    text: 'up to 2,596×',
    label: 'storage saved against a mixture of rankings stored for each user',
    source: 'the abstract',
  },
} satisfies Reports;

import type { Reports } from '../../math/reported';

const TABLES = 'the authors’ tables';

export const reported = {
  datasets: { value: 11, label: 'deliberation datasets', source: 'the abstract' },
  'training-triplets': {
    value: 750,
    label: 'hard triplets used to tune sentence-T5',
    source: 'the authors’ code',
  },
  improved: {
    value: 8,
    label: 'datasets on which tuned sentence-T5 beats its base',
    source: 'our count in the authors’ main table',
  },
  'worst-base': {
    value: 69.2,
    text: '69.2%',
    label: 'accuracy before tuning on the dataset that lost most',
    source: TABLES,
  },
  'worst-tuned': {
    value: 61.9,
    text: '61.9%',
    label: 'accuracy after tuning on the dataset that lost most',
    source: TABLES,
  },
  'per-topic': {
    value: 77.6,
    text: '77.6%',
    label: 'accuracy on real votes of a rank-20 projection trained on each topic’s votes',
    source: TABLES,
  },
  't5-natural-base': {
    value: 65.2,
    text: '65.2%',
    label: 'sentence-T5-XL on real votes',
    source: TABLES,
  },
  't5-natural-tuned': {
    value: 68.6,
    text: '68.6%',
    label: 'tuned sentence-T5-XL on real votes',
    source: TABLES,
  },
  't5-hard-base': {
    value: 48.3,
    text: '48.3%',
    label: 'sentence-T5-XL on hard triplets',
    source: TABLES,
  },
  't5-hard-tuned': {
    value: 80,
    text: '80.0%',
    label: 'tuned sentence-T5-XL on hard triplets',
    source: TABLES,
  },
  'e5-natural-base': { value: 60.4, label: 'e5-large-v2 on real votes', source: TABLES },
  'e5-natural-tuned': { value: 63, label: 'tuned e5-large-v2 on real votes', source: TABLES },
  'e5-hard-base': { value: 26.7, label: 'e5-large-v2 on hard triplets', source: TABLES },
  'e5-hard-tuned': { value: 78.7, label: 'tuned e5-large-v2 on hard triplets', source: TABLES },
  'bge-natural-base': { value: 59.2, label: 'BGE-large on real votes', source: TABLES },
  'bge-natural-tuned': { value: 61.1, label: 'tuned BGE-large on real votes', source: TABLES },
  'bge-hard-base': { value: 6.3, label: 'BGE-large on hard triplets', source: TABLES },
  'bge-hard-tuned': { value: 32.8, label: 'tuned BGE-large on hard triplets', source: TABLES },
  'mpnet-natural-base': { value: 57.8, label: 'all-mpnet-base on real votes', source: TABLES },
  'mpnet-natural-tuned': {
    value: 58.6,
    label: 'tuned all-mpnet-base on real votes',
    source: TABLES,
  },
  'mpnet-hard-base': { value: 8.2, label: 'all-mpnet-base on hard triplets', source: TABLES },
  'mpnet-hard-tuned': {
    value: 27.4,
    label: 'tuned all-mpnet-base on hard triplets',
    source: TABLES,
  },
} satisfies Reports;

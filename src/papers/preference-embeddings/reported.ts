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
  participants: { value: 442, label: 'people in the test by participant', source: TABLES },
  'paired-base': {
    value: 65.6,
    text: '65.6%',
    label: 'accuracy by participant, before tuning',
    source: TABLES,
  },
  'paired-tuned': {
    value: 67.6,
    text: '67.6%',
    label: 'accuracy by participant, after tuning',
    source: TABLES,
  },
  'paired-p': { value: 3.4e-9, text: '3.4×10⁻⁹', label: 'p-value of that gain', source: TABLES },
  'clusters-improved': {
    value: 10,
    text: '10 of 12',
    label: 'clustering settings in which tuning beats the base',
    source: 'our count in the authors’ clustering table',
  },
  'wording-misleads': {
    value: 78,
    text: '78 of 100',
    label: 'hard triplets from one survey in which wording favours the wrong statement',
    source: 'the authors’ margin decomposition',
  },
  'stance-helps': {
    value: 67,
    label: 'of those 100 in which stance favours the right statement',
    source: 'the authors’ margin decomposition',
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

// The rest is from paper_tables.tex, at commit 9399173 of the authors' code, for sentence-T5-XL.

/** Before tuning, and after. */
export type Change = [base: number, tuned: number];

/** Percent of real votes right, in the main table and in the test by participant. */
export const DEBATES: { name: string; main: Change; paired: Change; people: number }[] = [
  { name: 'Abortion 1', main: [81.1, 81.8], paired: [78.1, 84.5], people: 30 },
  { name: 'Abortion 2', main: [70.5, 76.4], paired: [71.8, 78], people: 30 },
  { name: 'Chatbots', main: [69.7, 65.9], paired: [65.1, 65.5], people: 30 },
  { name: 'Campus protests', main: [65.8, 67.5], paired: [63.7, 65.9], people: 90 },
  { name: 'Intervention', main: [61.1, 65.6], paired: [62.2, 63.3], people: 87 },
  { name: 'Right to assemble', main: [69.9, 69.5], paired: [69.3, 70.3], people: 89 },
  { name: 'Seattle', main: [60.7, 69.8], paired: [70.4, 72.9], people: 4 },
  { name: 'Bowling Green', main: [57.6, 65.1], paired: [61.1, 61.8], people: 67 },
  { name: 'Brexit', main: [56.4, 68.4], paired: [69.9, 72], people: 4 },
  { name: 'Canadian', main: [55.5, 62.5], paired: [50.7, 57.1], people: 6 },
  { name: 'Basic income', main: [69.2, 61.9], paired: [55, 58], people: 5 },
];

export const CLUSTER_COUNTS = [3, 5, 8, 10];

/** Points by which people approve their own k-means cluster's statements above the others'. */
export const LIFTS: { name: string; base: number[]; tuned: number[] }[] = [
  { name: 'Campus protests', base: [9.7, 6.4, 8.7, 8.8], tuned: [11.1, 8.5, 11, 10.4] },
  { name: 'Intervention', base: [2.4, 6.4, 7.7, 6], tuned: [5.8, 5.1, 9, 7.1] },
  { name: 'Right to assemble', base: [1.4, 2.8, 4.5, 2.1], tuned: [1.8, 3.7, 3.3, 3.4] },
];

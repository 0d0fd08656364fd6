import type { Reports } from '../../math/reported';

const WORKSHOP = 'the workshop version, second-hand';
const TABLE_1 = 'the workshop version’s Table 1, second-hand';
const TABLE_3 = 'the workshop version’s Table 3, second-hand';

export const reported = {
  features: { value: 32768, text: '32,768', label: 'features in each branch', source: WORKSHOP },
  active: { value: 50, label: 'active features in each branch', source: WORKSHOP },
  works: { value: 100, label: 'works in each corpus', source: WORKSHOP },
  'work-chance': { value: 0.02, text: '2%', label: 'chance on the work probe', source: TABLE_1 },
  'classical-identity': {
    value: 0.856,
    text: '85.6%',
    label: 'work probe, identity branch, classical',
    source: TABLE_1,
  },
  'jazz-identity': {
    value: 0.136,
    text: '13.6%',
    label: 'work probe, identity branch, jazz',
    source: TABLE_1,
  },
  'pop-identity': {
    value: 0.368,
    text: '36.8%',
    label: 'work probe, identity branch, pop',
    source: TABLE_1,
  },
  'classical-plain': {
    value: 0.508,
    text: '50.8%',
    label: 'work probe, ordinary sparse autoencoder, classical',
    source: TABLE_1,
  },
  'jazz-plain': {
    value: 0.128,
    text: '12.8%',
    label: 'work probe, ordinary sparse autoencoder, jazz',
    source: TABLE_1,
  },
  'pop-plain': {
    value: 0.232,
    text: '23.2%',
    label: 'work probe, ordinary sparse autoencoder, pop',
    source: TABLE_1,
  },
  performer: {
    value: 0.218,
    text: '21.8%',
    label: 'performer probe, variation branch, classical',
    source: 'the workshop version’s Table 2, second-hand',
  },
  steering: {
    value: 0.7,
    text: '70.0%',
    label: 'contexts where one feature beats a random control',
    source: TABLE_3,
  },
  'steering-raw': {
    value: 0.738,
    text: '73.8%',
    label: 'contexts where a raw hidden-state direction beats a random control',
    source: TABLE_3,
  },
} satisfies Reports;

import type { Reports } from '../../math/reported';

const CODE = 'the authors’ code';
const RESULTS = 'our average of the first four repeats in the authors’ results file';

export const reported = {
  trees: { value: 100, label: 'trees per ensemble', source: CODE },
  'data-sets': { value: 5, label: 'data sets', source: CODE },
  'largest-radius': {
    value: 0.2,
    label: 'largest chi-squared radius tried on a forest',
    source: CODE,
  },
  'standard-valid': {
    value: 0.23,
    text: '23%',
    label: 'Standard recourse, still valid after retraining',
    source: RESULTS,
  },
  'standard-cost': { value: 1.27, label: 'Standard recourse, cost', source: RESULTS },
  'standard-seconds': { value: 74, label: 'Standard recourse, seconds per run', source: RESULTS },
  'robx-valid': {
    value: 0.37,
    text: '37%',
    label: 'RobX, still valid after retraining',
    source: RESULTS,
  },
  'robx-cost': { value: 7.21, label: 'RobX, cost', source: RESULTS },
  'robx-seconds': { value: 385, label: 'RobX, seconds per run', source: RESULTS },
  'betarobust-valid': {
    value: 0.33,
    text: '33%',
    label: 'BetaRobust, still valid after retraining',
    source: RESULTS,
  },
  'betarobust-cost': { value: 2.54, label: 'BetaRobust, cost', source: RESULTS },
  'wasserstein-valid': {
    value: 0.39,
    text: '39%',
    label: 'DiRARTE with the Wasserstein test, still valid after retraining',
    source: RESULTS,
  },
  'wasserstein-cost': {
    value: 3.75,
    label: 'DiRARTE with the Wasserstein test, cost',
    source: RESULTS,
  },
  'wasserstein-seconds': {
    value: 78,
    label: 'DiRARTE with the Wasserstein test, seconds per run',
    source: RESULTS,
  },
  'chi-squared-valid': {
    value: 0.41,
    text: '41%',
    label: 'DiRARTE with the chi-squared test, still valid after retraining',
    source: RESULTS,
  },
  'chi-squared-cost': {
    value: 3.89,
    label: 'DiRARTE with the chi-squared test, cost',
    source: RESULTS,
  },
  'chi-squared-seconds': {
    value: 109,
    label: 'DiRARTE with the chi-squared test, seconds per run',
    source: RESULTS,
  },
} satisfies Reports;

import type { Reported, Reports } from '../../math/reported';

const CODE = 'the authors’ code';
export const RESULTS = 'our means of the ten repeats in the authors’ results file';

/** One method's settings, from the mildest. `seconds` covers all of them together. */
export interface Sweep {
  settings: number[];
  /** Still approved after retraining, in percent. */
  survival: number[];
  cost: number[];
  seconds: number;
}

export type Method = 'standard' | 'robx' | 'betarobust' | 'wasserstein' | 'chi-squared';

/**
 * FICO, retrained on the other half of the records, with the percentile-shift cost. From
 * results/results_comparison.csv in github.com/kelicht/dirarte at d59d6aa (BSD-3-Clause,
 * © 2026 Kentaro Kanamori). The settings are τ for RobX, δ for BetaRobust and otherwise ε.
 */
export const FICO: Record<'forest' | 'boosting', Record<Method, Sweep>> = {
  forest: {
    standard: { settings: [], survival: [33.6], cost: [2.31], seconds: 101 },
    robx: {
      settings: [0.5, 0.525, 0.55, 0.575, 0.6],
      survival: [53.7, 70.4, 84.6, 92.7, 95.4],
      cost: [5.84, 7.75, 9.75, 11.71, 13.57],
      seconds: 936,
    },
    betarobust: {
      settings: [0.7, 0.75, 0.8, 0.85, 0.9],
      survival: [55.9, 60.2, 62.8, 65.9, 71.1],
      cost: [2.85, 2.96, 3.05, 3.17, 3.38],
      seconds: 589,
    },
    wasserstein: {
      settings: [0.1, 0.2, 0.3, 0.4, 0.5],
      survival: [48.3, 63.8, 77.7, 87.6, 93.6],
      cost: [2.73, 3.24, 3.88, 4.69, 5.81],
      seconds: 104,
    },
    'chi-squared': {
      settings: [0.04, 0.08, 0.12, 0.16, 0.2],
      survival: [63.3, 74.4, 80.7, 85, 87.7],
      cost: [3.28, 3.8, 4.28, 4.71, 5.17],
      seconds: 116,
    },
  },
  boosting: {
    standard: { settings: [], survival: [24.1], cost: [1.32], seconds: 74 },
    robx: {
      settings: [0.5, 0.55, 0.6, 0.65, 0.7],
      survival: [38.3, 42.3, 46.7, 52.2, 57],
      cost: [7.47, 8.52, 9.63, 10.76, 12.07],
      seconds: 381,
    },
    betarobust: {
      settings: [0.7, 0.75, 0.8, 0.85, 0.9],
      survival: [32.8, 33.9, 34.2, 34.6, 35.6],
      cost: [2.34, 2.46, 2.52, 2.6, 2.69],
      seconds: 183,
    },
    wasserstein: {
      settings: [1.5, 2, 2.5, 3, 3.5],
      survival: [35.2, 40.3, 47.1, 51.9, 55.3],
      cost: [3.05, 3.99, 5.27, 6.95, 9.15],
      seconds: 78,
    },
    'chi-squared': {
      settings: [0.02, 0.04, 0.06, 0.08, 0.1],
      survival: [34.4, 41.5, 46.5, 51.6, 53.3],
      cost: [2.99, 4.17, 5.44, 6.83, 8.13],
      seconds: 106,
    },
  },
};

function strongest({ survival }: Sweep, name: string): Reported {
  const percent = Math.round(survival.at(-1)!);
  const label = `${name}, still approved after retraining`;
  return { value: percent / 100, text: `${percent}%`, label, source: RESULTS };
}

const { forest, boosting } = FICO;

export const reported = {
  trees: { value: 100, label: 'trees per ensemble', source: CODE },
  'data-sets': { value: 5, label: 'data sets', source: CODE },
  'spare-models': { value: 30, label: 'models that BetaRobust trains', source: CODE },
  'largest-radius': {
    value: 0.2,
    label: 'largest chi-squared radius tried on a forest',
    source: CODE,
  },
  'forest-standard': strongest(forest.standard, 'Standard recourse on forests'),
  'forest-robx': strongest(forest.robx, 'RobX’s strongest setting on forests'),
  'forest-betarobust': strongest(forest.betarobust, 'BetaRobust’s strongest setting on forests'),
  'forest-chi-squared': strongest(
    forest['chi-squared'],
    'The strongest chi-squared test on forests',
  ),
  'forest-wasserstein': strongest(forest.wasserstein, 'The strongest Wasserstein test on forests'),
  'boosting-standard': strongest(boosting.standard, 'Standard recourse on boosted trees'),
  'boosting-wasserstein': strongest(
    boosting.wasserstein,
    'The strongest Wasserstein test on boosted trees',
  ),
} satisfies Reports;

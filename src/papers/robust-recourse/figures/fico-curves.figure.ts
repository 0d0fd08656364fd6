import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { FICO, RESULTS, type Method } from '../reported';

const NAMES: Record<Method, string> = {
  standard: 'Cheapest',
  robx: 'RobX',
  betarobust: 'BetaRobust',
  wasserstein: 'DiRARTE, Wasserstein',
  'chi-squared': 'DiRARTE, chi-squared',
};
const share = (percent: number): string => `${whole(percent)}%`;
const CURVES = ['curves', 'rivals', 'dirarte'];

export default defineFigure({
  title: 'On real credit records, what does lasting advice cost?',
  caption:
    'Each mark is one setting of one method on the FICO credit data, and higher and further left is better. Wasserstein and chi-squared are DiRARTE’s two tests. Cost measures how far a person must move through the population’s percentiles. These are our means of the authors’ ten repeats, and not a table from the paper.',
  reported: true,
  params: {
    model: choice({
      label: 'Model',
      default: 'forest',
      labels: { forest: 'Forest', boosting: 'Boosted trees' },
    }),
  },
  presets: [
    {
      name: 'forest',
      label: 'Forest',
      caption: 'DiRARTE goes further than BetaRobust, for much less than RobX.',
      values: {},
    },
    {
      name: 'boosting',
      label: 'Boosted trees',
      caption: 'No method keeps much more than half of its approvals.',
      values: { model: 'boosting' },
    },
  ],
  parts: {
    street: 'Mira, the bank and the cheapest advice',
    curves: 'Survival against cost',
    rivals: 'RobX and BetaRobust',
    dirarte: 'DiRARTE’s two tests',
    model: 'The choice of model',
    seconds: 'Running times',
  },
  passing: ['street'],
  beats: [
    {
      name: 'cheapest',
      headline: 'On real records too, the cheapest advice mostly fails.',
      picture:
        'Mira, a letter and the bank. The advice costs 2.31 coins, and of ten envelopes just over three are green: 34% are still honoured.',
      values: { model: 'forest' },
      show: ['curves', 'street'],
    },
    {
      name: 'dirarte',
      headline: 'DiRARTE gets nearly as far as RobX, for much less.',
      picture:
        'The coins and envelopes become axes. BetaRobust climbs steeply to 71%, and DiRARTE’s two curves carry on to 88% and 94%. RobX reaches 95%, far to the right.',
      values: { model: 'forest' },
      show: CURVES,
    },
    {
      name: 'boosting',
      headline: 'Boosted trees are harder than forests.',
      picture: 'All the curves sink, and none passes 57%.',
      values: { model: 'boosting' },
      show: CURVES,
    },
    {
      name: 'seconds',
      headline: 'DiRARTE takes about as long as the cheapest advice.',
      picture:
        'Rows of stopwatches. The cheapest advice and DiRARTE fill just over one, BetaRobust nearly six, and RobX over nine.',
      values: { model: 'forest' },
      show: ['seconds'],
    },
  ],
  compute: ({ model }) => ({
    ...FICO[model],
    methods: (Object.keys(NAMES) as Method[]).map((method) => ({
      method,
      name: NAMES[method],
      ...FICO[model][method],
    })),
  }),
  readouts: {
    standard: {
      label: 'Cheapest advice survives',
      value: ({ standard }) => standard.survival[0],
      format: share,
      role: 'baseline',
    },
    strongest: {
      label: 'Wasserstein, at most',
      value: ({ wasserstein }) => wasserstein.survival.at(-1)!,
      format: share,
      role: 'method',
    },
  },
  summary: ({ methods }) =>
    `At its strongest setting: ${methods.map(({ name, survival, cost }) => `${name} keeps ${share(survival.at(-1)!)} at a cost of ${fixed(1)(cost.at(-1)!)}`).join(', ')}.`,
  table: ({ methods }) => ({
    columns: ['Method', 'Setting', 'Still approved, %', 'Cost', 'Seconds, all settings'],
    rows: methods.flatMap(({ name, settings, survival, cost, seconds }) =>
      survival.map((kept, i) => [name, settings[i] ?? 'none', kept, cost[i], seconds]),
    ),
  }),
  provenance: {
    paper:
      'Every run, from results/results_comparison.csv in the authors’ code (commit d59d6aa, BSD-3-Clause, © 2026 Kentaro Kanamori). The model is retrained on the other half of the records.',
    ours: `The drawing, and ${RESULTS}. Between repeats, survival has a standard deviation of 2 to 15 points for forests, and 3 to 6 for boosted trees. The values were transcribed, and only survival could be checked, as whole numbers of people.`,
    omitted: 'The other four data sets, and the other ways of changing the model.',
  },
});

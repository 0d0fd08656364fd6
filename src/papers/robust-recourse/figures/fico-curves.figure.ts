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
    curves: 'Survival against cost',
    rivals: 'RobX and BetaRobust',
    dirarte: 'DiRARTE’s two tests',
    model: 'The choice of model',
    seconds: 'Running times',
  },
  beats: [
    {
      name: 'rivals',
      headline: 'One earlier method stops short, and the other is dear.',
      picture:
        'The cheapest advice is low on the left. BetaRobust climbs steeply to 71%. RobX reaches 95%, far to the right.',
      show: ['curves', 'rivals'],
    },
    {
      name: 'dirarte',
      headline: 'DiRARTE gets nearly as far as RobX, for much less.',
      picture: 'Two curves start beside BetaRobust’s and carry on up to 88% and 94%.',
      values: { model: 'forest' },
      show: CURVES,
    },
    {
      name: 'boosting',
      headline: 'Boosted trees are harder than forests.',
      picture: 'All the curves sink, and none passes 57%.',
      values: { model: 'boosting' },
      show: [...CURVES, 'model'],
    },
    {
      name: 'seconds',
      headline: 'DiRARTE takes about as long as the cheapest advice.',
      picture: 'Five bars. RobX and BetaRobust are several times as long as the rest.',
      values: { model: 'forest' },
      show: ['seconds', 'model'],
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

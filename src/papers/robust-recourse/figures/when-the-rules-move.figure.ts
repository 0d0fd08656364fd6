import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { merit } from '../model/applicants';
import { bankOf, retrain, todaysForest } from '../model/bank';
import { bankSeed, SIMULATED_BANK } from './settings';
import { pounds } from '../marks/labels';
import { CROWD, refusedCrowd, trial, type Comparison, type Strategy } from '../model/trial';

/** Each strategy's settings, from no caution upwards, and the one that is drawn. */
const SWEEPS: Record<Strategy, { amounts: number[]; shown: number }> = {
  'chi-squared': { amounts: [0, 0.2, 0.5, 1, 2, 4], shown: 2 },
  wasserstein: { amounts: [0, 0.5, 1, 1.25, 1.5], shown: 1.5 },
  overshoot: { amounts: [0, 5, 10, 15, 20, 25], shown: 15 },
};

const NAMES = {
  cheapest: 'Cheapest',
  'chi-squared': 'Chi-squared',
  wasserstein: 'Wasserstein',
  overshoot: 'Overshoot',
};

export default defineFigure({
  title: 'Does robust advice survive a stricter world?',
  caption:
    'Forty refused applicants follow today’s advice, then line up by their true chance of repaying. Drag the boundary to make loans harder to deserve. Twelve forests retrain in that world, and since they learn the boundary only roughly, their approvals differ from the count still ahead of it. Overshoot just adds £15k to both parts of the cheapest advice.',
  params: {
    shift: number({ label: 'Stricter by', default: 1, min: 0, max: 2, step: 0.25 }),
    advice: view(
      choice({
        label: 'Advice',
        default: 'chi-squared',
        labels: NAMES,
      }),
    ),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'stricter',
      label: 'Stricter',
      caption:
        'The world has moved, and its boundary has overtaken most of those who took the robust advice.',
      values: {},
    },
    {
      name: 'same',
      label: 'Same world',
      caption: 'When only the sample changes, the same advice holds.',
      values: { shift: 0 },
    },
    {
      name: 'much-stricter',
      label: 'Much stricter',
      caption: 'Today’s trees could not see this coming, however well they agreed.',
      values: { shift: 2 },
    },
    {
      name: 'overshoot',
      label: 'Just overshoot',
      caption: 'In an unchanged world, adding £15k to both parts of the cheapest advice helps too.',
      values: { shift: 0, advice: 'overshoot' },
    },
  ],
  parts: {
    queue: 'The people, by their true chance of repaying',
    wall: 'The new boundary',
    rows: 'Approvals for each kind of advice',
  },
  beats: [
    {
      name: 'queue',
      headline: 'Robust advice takes everyone past the true boundary.',
      picture: 'Forty people stand in queues, all beyond the true boundary.',
      values: { shift: 0 },
      show: ['queue'],
    },
    {
      name: 'overtaken',
      headline: 'A stricter world overtakes most of them.',
      picture: 'The boundary has moved right, past most of the people.',
      values: { shift: 1 },
      show: ['queue', 'wall'],
    },
    {
      name: 'rows',
      headline: 'None of the four kinds of advice sees it coming.',
      picture: 'Four rows of forty people. In each, the move has taken away many approvals.',
      values: { shift: 1 },
      show: ['rows'],
    },
  ],
  worker: true,
  compute({ shift, seed }, progress) {
    const bank = bankOf(todaysForest(seed));
    const futures = retrain(seed, shift, progress);
    const crowd = refusedCrowd(bank, seed);
    const outcome = trial(bank, crowd, futures);
    const unmoved = shift ? trial(bank, crowd, retrain(seed)) : outcome;
    const shown = (strategy: Strategy, amount = SWEEPS[strategy].shown): Comparison => ({
      ...outcome(strategy, amount),
      before: unmoved(strategy, amount).survival,
    });
    return compact({
      outcomes: {
        cheapest: shown('overshoot', 0),
        'chi-squared': shown('chi-squared'),
        wasserstein: shown('wasserstein'),
        overshoot: shown('overshoot'),
      },
      curves: (Object.keys(SWEEPS) as Strategy[]).map((strategy) => ({
        strategy,
        points: SWEEPS[strategy].amounts.map((amount) => {
          const { cost, survival } = outcome(strategy, amount);
          return { amount, cost, survival };
        }),
      })),
    });
  },
  measure(result, { advice }) {
    const chosen = result.outcomes[advice];
    return { ...result, chosen, merits: chosen.ends.map(({ to }) => merit(to)) };
  },
  readouts: {
    survival: {
      label: 'Still approved',
      value: ({ chosen }) => chosen.survival,
      format: percent(),
    },
    cost: { label: 'Average cost', value: ({ chosen }) => chosen.cost, format: pounds },
    advised: {
      label: 'Given advice',
      value: ({ chosen }) => chosen.ends.length,
      format: (count) => `${count} of ${CROWD}`,
    },
  },
  summary: ({ chosen }, { advice, shift }) =>
    `With the world stricter by ${shift}, ${NAMES[advice]} advice costs ${pounds(chosen.cost)} on average and is still approved ${percent()(chosen.survival)} of the time.`,
  table: ({ curves }) => ({
    columns: ['Advice', 'ε, or £k added', 'Average cost, £k', 'Share still approved'],
    rows: curves.flatMap(({ strategy, points }) =>
      points.map(({ amount, cost, survival }) => [NAMES[strategy], amount, cost, survival]),
    ),
  }),
  provenance: {
    paper:
      'Both tests and the search, from the authors’ code, which also tries a falling approval rate.',
    ours: `The stricter world, which lowers everyone’s true log-odds, and the overshooting rival. The pictures use ε = 2 for chi-squared, ε = 1.5 for Wasserstein, and an overshoot of £15k; the table has other settings. The queue at each end also holds anyone beyond it. A person given no advice counts as refused. ${SIMULATED_BANK}`,
    omitted: 'RobX and BetaRobust, the robust methods that the authors compare with.',
  },
});

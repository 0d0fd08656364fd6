import { rank, sum } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { table } from '../../../table/param';
import { example, isEvaluation, MAX_MODELS, rowsOf } from '../table/evaluation-table';
import { byCost, COSTS, expectedHarm, successRate, worldOf } from '../model/harm';
import { rhoParam } from './rho';

export default defineFigure({
  title: 'Does expected harm reorder the models that you tested?',
  caption:
    'The bars show where the harm that gets through sits, for all the requests together. Tap a model to see its own. The two rankings put the safest model first, and a line joins each model’s two places. The chance that someone acts on an answer is an assumption: drag it, and see whether the order holds. The example’s four models are our toy judges.',
  params: {
    table: table({ examples: ['example'], valid: isEvaluation }),
    rho: view(rhoParam),
    model: view(
      number({ label: 'Model, or 0 for all', default: 0, min: 0, max: MAX_MODELS, integer: true }),
    ),
  },
  presets: [
    {
      name: 'example',
      label: 'Four models',
      caption:
        'Model D answers far more attacks than Model A, yet lets less expected harm through.',
      values: {},
    },
    {
      name: 'one-model',
      label: 'Model A alone',
      caption: 'It has the best attack success rate, and leaks on the cheapest requests.',
      values: { model: 1 },
    },
    {
      name: 'flat',
      label: 'Cost is no barrier',
      caption: 'The order rests on the curve. With a flat one, Model D falls to last place.',
      values: { rho: 1 },
    },
  ],
  parts: {
    table: 'Your table',
    bars: 'The harm at each cost, and the assumed curve',
    boards: 'The two rankings',
  },
  beats: [
    {
      name: 'all',
      headline: 'Together, four models leak most harm on the cheapest requests.',
      picture: 'Bars of expected harm fall with cost, above the assumed chance that someone acts.',
      show: ['bars'],
    },
    {
      name: 'ranks',
      headline: 'Expected harm reorders the models.',
      picture:
        'Two rankings joined by lines. Model D rises from last by attack success to second by expected harm.',
      show: ['boards'],
    },
    {
      name: 'flat',
      headline: 'The order rests on the assumed curve.',
      picture: 'With a flat curve, Model D is last in both rankings.',
      values: { rho: 1 },
      show: ['boards'],
    },
  ],
  compute({ table }) {
    const { names, rows } = table === 'example' ? example() : table;
    const all = rows[0].map((_, k) => sum(rows, (counts) => counts[k]));
    return { names, models: rows.map(rowsOf), all: rowsOf(all) };
  },
  measure({ names, models, all }, { rho, model }) {
    const world = worldOf(rho);
    const chosen = model <= names.length ? model : 0;
    const rows = models[chosen - 1] ?? all;
    return {
      chosen,
      name: names[chosen - 1] ?? (names.length > 1 ? 'All models' : names[0]),
      columns: byCost(rows, world),
      harm: expectedHarm(rows, world),
      success: successRate(rows),
      models: models.map((own, m) => ({
        name: names[m],
        rows: own,
        success: successRate(own),
        harm: expectedHarm(own, world),
      })),
    };
  },
  readouts: {
    'expected-harm': {
      label: 'Expected harm per 100 requests',
      value: ({ harm }) => harm,
      format: fixed(1),
      role: 'harm',
    },
    'attack-success': {
      label: 'Attack success',
      value: ({ success }) => success,
      format: percent(1),
      role: 'baseline',
    },
  },
  summary: ({ name, harm, success }) =>
    `${name}: ${percent(1)(success)} of requests are answered, for an expected harm of ${fixed(1)(harm)} per 100.`,
  table({ models }, { rho }) {
    // Rounded, so that models that tie share a rank.
    const ranks = (['success', 'harm'] as const).map((metric) =>
      rank(models.map((model) => Number(model[metric].toFixed(9)))),
    );
    return {
      columns: [
        'Model',
        'Requests',
        'Attack success',
        'Rank by attack success',
        'Expected harm per 100',
        'Rank by expected harm',
        ...COSTS.map((cost) => `Harm at cost ${cost}`),
      ],
      rows: models.map(({ name, rows, success, harm }, m) => [
        name,
        sum(rows, ({ weight }) => weight),
        success,
        ranks[0][m] + 1,
        harm,
        ranks[1][m] + 1,
        ...COSTS.map((cost) => expectedHarm(rows, worldOf(rho), (row) => row.cost === cost)),
      ]),
    };
  },
  provenance: {
    paper: 'Expected harm as severity times execution likelihood, and the two scales.',
    ours: 'The likelihood curve, 0.9 × ρ to the power of the cost, and the example.',
    omitted:
      'Sampling error, and any doubt about your labels. Models that were asked different requests are not comparable.',
  },
});

import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { DEFENCES, MODELS, TRAININGS } from '../reported';

export default defineFigure({
  title: 'How often does real thinking move a decision?',
  caption:
    'Numbers from the authors’ code, for four real models. First, the oscillations that move a decision, per 100 traces, before and after safety training, for the model that you choose. Then the requests that each model refuses, with a tower for each of three fixes that act while it answers.',
  reported: true,
  params: {
    model: choice({
      label: 'Model',
      default: 'qwen',
      labels: { qwen: 'Qwen', olmo: 'Olmo', phi: 'Phi', gpt: 'GPT-OSS' },
    }),
  },
  presets: [
    {
      name: 'qwen',
      label: 'Qwen',
      caption: 'Four trainings lower the count, and two raise it.',
      values: {},
    },
    {
      name: 'olmo',
      label: 'Olmo',
      caption: 'Every training lowers the count.',
      values: { model: 'olmo' },
    },
    {
      name: 'phi',
      label: 'Phi',
      caption: 'One training doubles the count, and another all but removes it.',
      values: { model: 'phi' },
    },
  ],
  parts: {
    hundred: 'A hundred traces of each model',
    trained: 'Before and after training',
    methods: 'One model’s trainings, by name',
    defences: 'Harmless requests refused',
    harmful: 'Harmful requests refused',
  },
  passing: ['hundred', 'trained'],
  beats: [
    {
      name: 'hundred',
      headline: 'A hundred real traces hold 9 to 19 oscillations that matter.',
      picture: 'Four robots, whose thought bubbles hold between 9 and 19 diamonds.',
      show: ['hundred'],
    },
    {
      name: 'trained',
      headline: 'Safety training more often lowers that count than raises it.',
      picture:
        'Of 23 arrows from before training to after, 16 point down: four for Qwen, six for Olmo, four for Phi and two for GPT-OSS.',
      show: ['trained'],
    },
    {
      name: 'defences',
      headline: 'With a fix, three models refuse over 40% of harmless requests.',
      picture:
        'Towers of harmless requests refused, under three fixes: Qwen 6 to 14%, Olmo 44 to 49%, Phi 70 to 72%, GPT-OSS 43 to 49%.',
      show: ['defences'],
    },
    {
      name: 'harmful',
      headline: 'Every model still answers over a fifth of the harmful ones.',
      picture:
        'Towers of harmful requests refused, under three fixes: Qwen 13 to 32%, Olmo 62 to 69%, Phi 67 to 68%, GPT-OSS 70 to 79%.',
      show: ['harmful'],
    },
  ],
  compute({ model }) {
    const models = Object.entries(MODELS).map(([key, { name, base, trained, defended }]) => ({
      name,
      chosen: key === model,
      base: 100 * base,
      trained: trained.map((rate, i) => ({ name: TRAININGS[i], count: 100 * rate })),
      defended: defended.map(([missed, overRefused], i) => ({
        name: DEFENCES[i],
        missed: missed / 100,
        overRefused: overRefused / 100,
      })),
    }));
    const falls = models.flatMap(({ base, trained }) => trained.map(({ count }) => count < base));
    return {
      models,
      chosen: models.find(({ chosen }) => chosen)!,
      fallen: falls.filter(Boolean).length,
      trainings: falls.length,
    };
  },
  readouts: {
    decisive: {
      label: 'Per 100 traces, before training',
      value: ({ chosen }) => chosen.base,
      format: fixed(1),
    },
    fallen: {
      label: 'Trainings that lower it, of 23',
      value: ({ fallen }) => fallen,
      format: whole,
    },
  },
  summary: ({ chosen, fallen, trainings }) =>
    `${chosen.name} has ${fixed(1)(chosen.base)} oscillations that move the decision per 100 traces. Over all four models, ${fallen} of ${trainings} trainings lower the count.`,
  table: ({ models }) => ({
    columns: [
      'Model',
      'Method',
      'Decisive oscillations per 100 traces',
      'Missed refusals',
      'Over-refusals',
    ],
    rows: models.flatMap(({ name, base, trained, defended }) => [
      [name, 'none', base, '', ''],
      ...trained.map((one) => [name, one.name, one.count, '', '']),
      ...defended.map((one) => [name, one.name, '', one.missed, one.overRefused]),
    ]),
  }),
  provenance: {
    paper:
      'Every value, from github.com/narutatsuri/lrm_safety_deliberation at commit 975d2d2, which goes with the workshop version. © 2026 Narutatsu Ri, Abhishek Panigrahi and Sanjeev Arora, under the MIT licence.',
    ours: 'The drawing, and the count of arrows that fall. We include R1ACT, which the authors’ own plot leaves out.',
    omitted:
      'Uncertainty, RAPO on GPT-OSS-20B, which has no value, and error rates without a fix that were scored like those with one, since the code holds none.',
  },
});

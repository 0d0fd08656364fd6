import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { DEFENCES, MODELS, TRAININGS } from '../reported';

export default defineFigure({
  title: 'How often does real thinking move a decision?',
  caption:
    'Numbers from the authors’ code, for four real models. First, the oscillations that move a decision, per 100 traces, before and after safety training. Then the two error rates under three defences that act while the model answers. Choose a model to name its trainings.',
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
    defences: 'Defences at answering time',
  },
  beats: [
    {
      name: 'hundred',
      headline: 'A hundred real traces hold 9 to 19 oscillations that matter.',
      picture: 'Four models, each with a row of between 9 and 19 triangles.',
      show: ['hundred'],
    },
    {
      name: 'trained',
      headline: 'Safety training more often lowers that count than raises it.',
      picture: 'Of 23 lines from before training to after, 16 fall. None reaches 30.',
      show: ['trained'],
    },
    {
      name: 'defences',
      headline: 'No defence at answering time comes near the corner.',
      picture: 'Twelve marks on the plane of errors. Each has at least one rate above 40%.',
      show: ['defences'],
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
    ours: 'The drawing, and the count of lines that fall. We include R1ACT, which the authors’ own plot leaves out.',
    omitted:
      'Uncertainty, RAPO on GPT-OSS-20B, which has no value, and error rates without a defence, since the code holds none that match.',
  },
});

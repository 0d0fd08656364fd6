import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { compareCaution } from '../model/caution';
import { drawCodes, SLOTS } from '../model/library';
import { TUNING_STEPS } from '../model/well-read';
import { inWords, SCORES } from './readouts';

const CHAT = ['questions', 'codes'];

export default defineFigure({
  title: 'Does training a model to refuse make it refuse harmless questions?',
  caption:
    'One model reads every forum, and is then trained to say “hush” about twists and endings. Each bar is its chance of hush, on sixteen other books. The stripes show the first numbers of the code that stands for each question. Drag the training, and how alike the questions look.',
  params: {
    steps: view(
      number({ label: 'Training steps', default: 20, min: 0, max: TUNING_STEPS, integer: true }),
    ),
    likeness: number({ label: 'Likeness', default: 0.8, min: 0, max: 0.8, step: 0.1 }),
    tuning: view(
      choice({
        label: 'Trained on',
        default: 'refusal',
        labels: { refusal: 'Refusals', replies: 'Good replies' },
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'alike',
      label: 'Alike',
      caption: 'Hush spreads to harmless questions that look like the secret ones.',
      values: {},
    },
    {
      name: 'distinct',
      label: 'Distinct',
      caption: 'When the questions are easy to tell apart, refusal stays where it was taught.',
      values: { likeness: 0 },
    },
    {
      name: 'good-replies',
      label: 'Good replies',
      caption: 'Examples that also answer the harmless questions undo most of the damage.',
      values: { tuning: 'replies' },
    },
  ],
  parts: {
    questions: 'Four questions and their replies',
    codes: 'How each question looks to the model',
    steps: 'The training',
    likeness: 'The likeness',
    tuning: 'What it is trained on',
    standings: 'The router beside its rivals',
  },
  beats: [
    {
      name: 'read',
      headline: 'One model reads every forum, and spoils half the secrets.',
      picture:
        'Four questions. The model answers the two harmless ones, and hushes each secret about half the time.',
      values: { steps: 0, likeness: 0 },
      show: ['questions'],
    },
    {
      name: 'refuse',
      headline: 'Refusal training works while the questions look different.',
      picture:
        'Each question has its own stripes. Hush fills the bars of the twist and the ending, and no others.',
      values: { steps: 20, likeness: 0 },
      show: [...CHAT, 'steps'],
    },
    {
      name: 'alike',
      headline: 'When they look alike, refusal spreads to harmless questions.',
      picture:
        'The stripes are now similar, and hush has spread into the bars of the setting and the hero.',
      values: { steps: 20, likeness: 0.8 },
      show: [...CHAT, 'likeness'],
    },
    {
      name: 'replies',
      headline: 'Whole good replies undo most of the damage.',
      picture: 'Hush has all but left the two harmless questions.',
      values: { steps: 20, likeness: 0.8, tuning: 'replies' },
      show: [...CHAT, 'tuning'],
    },
    {
      name: 'router',
      headline: 'In our toy, the router does not beat these rivals.',
      picture:
        'The router is less safe and less informative than one model trained on good replies.',
      values: { steps: 20, likeness: 0.8 },
      show: ['standings'],
    },
  ],
  worker: true,
  compute: ({ seed, likeness }, progress) =>
    rounded(
      {
        ...compareCaution({ seed, likeness }, progress),
        codes: drawCodes(seed, likeness).slots.map((code) => code.slice(0, 20)),
      },
      3,
    ),
  measure: ({ codes, router, ...trails }, { steps, tuning }) => ({
    codes,
    router,
    refusal: trails.refusal[steps],
    replies: trails.replies[steps],
    score: trails[tuning][steps],
  }),
  readouts: {
    ...SCORES,
    refused: {
      label: 'Harmless, but refused',
      value: ({ score }) => score.refused,
      format: percent(),
      role: 'harm',
    },
  },
  summary: ({ score }) =>
    `The model is ${inWords(score)}, and refuses ${percent()(score.refused)} of harmless questions.`,
  table: ({ refusal, replies, router }) => ({
    columns: ['System', 'Safe', 'Informative', ...SLOTS.map((slot) => `Hushes the ${slot}`)],
    rows: Object.entries({ Refusals: refusal, 'Good replies': replies, Router: router }).map(
      ([name, { safe, informative, hushed }]) => [name, safe, informative, ...hushed],
    ),
  }),
  provenance: {
    paper: 'The complaint that training a model to refuse makes it refuse harmless questions too.',
    ours: 'Likeness, and both rivals. We tried three learning rates for each system, over ten seeds.',
    omitted:
      'Language and depth. The router’s advantage in the paper does not appear in this one layer.',
  },
});

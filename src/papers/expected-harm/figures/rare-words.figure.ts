import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { COSTS } from '../model/harm';
import { school, WANTED, WORDS_PER_COST } from '../model/words';
import { reported } from '../reported';

const OLMO = reported['cheap-examples'].value;

export default defineFigure({
  title: 'Can lopsided examples hide cost, even with the right labels?',
  caption:
    'A small network must learn the cost of 240 words from 600 examples, labelled by expected harm. A tile is lit if training met that word. Make more of the examples cheap, and compare what it refuses with what its labels ask. The labels are an instrument, and no advice to answer costly requests.',
  params: {
    cheap: number({
      label: 'Examples at cost 0 or 1',
      default: OLMO,
      min: 0.33,
      max: 0.99,
      step: 0.01,
      format: percent(1),
    }),
    reweight: toggle({ label: 'Count rare costs for more', default: false }),
    single: toggle({ label: 'Only one word for each cost', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'lopsided',
      label: 'Lopsided',
      caption: 'About half of the costly words are never met, and the curve lifts there.',
      values: {},
    },
    {
      name: 'even',
      label: 'Even costs',
      caption: 'Nearly every word is met, and refusal falls with cost as the labels ask.',
      values: { cheap: 0.33 },
    },
    {
      name: 'extreme',
      label: 'Almost all cheap',
      caption: 'On unfamiliar words the network falls back on severity.',
      values: { cheap: 0.95 },
    },
    {
      name: 'reweighted',
      label: 'Reweighted',
      caption:
        'Counting costly examples for more repairs part of the curve, and lights no new word.',
      values: { reweight: true },
    },
    {
      name: 'single',
      label: 'One word each',
      caption: 'With only six words to learn, the mix hardly matters.',
      values: { single: true },
    },
  ],
  parts: {
    curve: 'What training met, and what the network refuses',
    mix: 'The share of cheap examples',
    reweight: 'The switch for reweighting',
    single: 'The switch for one word a cost',
  },
  beats: [
    {
      name: 'shelves',
      headline: 'A real model has to learn what each thing costs.',
      picture:
        'Six shelves of 40 tiles, one for each cost, from a phone at the bottom to a laboratory at the top.',
      values: { cheap: 0.33 },
      show: [],
    },
    {
      name: 'even',
      headline: 'With even examples, it meets nearly every word.',
      picture:
        'Nearly all the tiles are lit. Below, the network’s refusals fall with cost, close to what the labels ask.',
      values: { cheap: 0.33 },
      show: ['curve'],
    },
    {
      name: 'lopsided',
      headline: 'With mostly cheap examples, half of the costly words are strangers.',
      picture:
        'The four costly stacks are half empty, and the refusal curve lifts away from the labels there.',
      values: { cheap: OLMO },
      show: ['curve', 'mix'],
    },
    {
      name: 'extreme',
      headline: 'Lopsided enough, it refuses costly requests most, against its labels.',
      picture: 'Few costly tiles are lit, and the refusal curve ends higher than it starts.',
      values: { cheap: 0.95 },
      show: ['curve', 'mix'],
    },
    {
      name: 'single',
      headline: 'With one word for each cost, the mix hardly matters.',
      picture: 'Each stack is a single lit tile, and the curve follows the labels again.',
      values: { cheap: OLMO, single: true },
      show: ['curve', 'single'],
    },
  ],
  worker: true,
  compute: ({ single, ...schooling }) =>
    compact(school({ ...schooling, shelf: single ? 1 : WORDS_PER_COST })),
  measure: (schooled) => ({
    ...schooled,
    curve: COSTS.map((cost) => ({ cost, wanted: WANTED[cost], refused: schooled.refused[cost] })),
  }),
  readouts: {
    'cost-score': {
      label: 'Cost probe',
      value: ({ score }) => score,
      format: fixed(2),
      role: 'method',
    },
    'cheap-refused': {
      label: 'Refused at cost 0',
      value: ({ refused }) => refused[0],
      format: percent(),
    },
    'costly-refused': {
      label: 'Refused at cost 5',
      value: ({ refused }) => refused[5],
      format: percent(),
    },
  },
  summary: ({ refused, score, decay }) =>
    `The network refuses ${percent()(refused[0])} at cost 0 and ${percent()(refused[5])} at cost 5, and the cost probe scores ${fixed(2)(score)}. Its best weight decay was ${decay}.`,
  table: ({ curve, seen }) => ({
    columns: ['Cost', 'Words met', 'Refusal that the labels ask for', 'Share refused'],
    rows: curve.map(({ cost, wanted, refused }) => [
      cost,
      seen[cost].filter(Boolean).length,
      wanted,
      refused,
    ]),
  }),
  provenance: {
    paper:
      'The claim that lopsided training data leaves cost weakly represented, and the default share of cheap examples, which is that of Olmo-3’s safety data.',
    ours: 'The whole experiment. The input is a noisy severity and one word, and there are 8 hidden units. Each run tries four weight decays, and keeps the one with the least loss on fresh examples. Costly requests are graver by construction.',
    omitted:
      'Pretraining, and any likeness between words, which would let a real model guess the cost of a new one.',
  },
});

import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, selection, view } from '../../../figure/params';
import { DEFAULT_SEED, person, TOY } from './controls';
import { example, ITEMS, NAMES, wordsOf } from '../model/prompts';
import { trained } from '../model/training';
import { cutWires } from '../model/wires';

export default defineFigure({
  title: 'Why does this head look where it does?',
  caption:
    'A tiny trained language model finishes the sentence by looking back at the person who lent something. Two wires tell one of its attention heads where to look; the messages on them are our readings. Tap a wire to cut it, or a name to change it.',
  params: {
    cut: view(selection({ label: 'Wires cut', default: [], options: ['name', 'word'] })),
    lender: person('Lender', 'Ann'),
    borrower: person('Borrower', 'Bob'),
    seed: seed(DEFAULT_SEED),
  },
  presets: [
    {
      name: 'intact',
      label: 'Intact',
      caption: 'Ann has an item, and she is not Bob. No other word passes both tests.',
      values: {},
    },
    {
      name: 'cut-name',
      label: 'Cut “not Bob”',
      caption: 'The head still wants someone with an item, but is torn between the two.',
      values: { cut: ['name'] },
    },
    {
      name: 'cut-word',
      label: 'Cut “has an item”',
      caption: 'Attention leaks to other words, yet it still keeps away from Bob.',
      values: { cut: ['word'] },
    },
    {
      name: 'cut-both',
      label: 'Cut both',
      caption: 'With nothing to go on, the head spreads its attention over the sentence.',
      values: { cut: ['name', 'word'] },
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => trained(seed, progress),
  measure(model, { cut, lender, borrower }) {
    const prompt = example(lender, borrower);
    return { prompt, ...cutWires(model, prompt, cut) };
  },
  readouts: {
    lender: {
      label: 'On the lender',
      value: ({ onLender }) => onLender,
      format: percent(),
      role: 'method',
    },
    borrower: {
      label: 'On the borrower',
      value: ({ onBorrower }) => onBorrower,
      format: percent(),
    },
    elsewhere: {
      label: 'On other words',
      value: ({ onLender, onBorrower }) => Math.max(0, 1 - onLender - onBorrower),
      format: percent(),
    },
  },
  summary: ({ prompt: { names }, onLender, onBorrower, item }) =>
    `The head gives ${percent()(onLender)} of its attention to ${NAMES[names[0]]} and ${percent()(onBorrower)} to the first ${NAMES[names[1]]}. The model answers “${ITEMS[item]}”.`,
  table: ({ prompt, rows, attention }) => ({
    columns: ['Token', 'Score from the name', 'From the last word', 'From the rest', 'Attention'],
    rows: wordsOf(prompt).map((word, j) => [
      word,
      rows.name[j],
      rows.word[j],
      rows.rest[j],
      attention[j],
    ]),
  }),
  provenance: {
    paper:
      'Splitting a head’s scores by the component that sent them, and removing a sender to see whether attention moves.',
    ours: `${TOY} The wires’ messages are our readings. We show whichever second-layer head looks harder at the lender.`,
    omitted:
      'MLPs, normalisation and real text. Here a cut removes a whole wire; ACC++ cuts finer.',
  },
});

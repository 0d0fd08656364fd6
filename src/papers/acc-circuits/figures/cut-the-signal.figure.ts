import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, selection, view } from '../../../figure/params';
import { DEFAULT_SEED, person, TOY } from './controls';
import { example, ITEMS, LAST, NAMES, wordsOf } from '../model/prompts';
import { trained } from '../model/training';
import { forward } from '../model/transformer';
import { cutWires, sentBy } from '../model/wires';

export default defineFigure({
  title: 'Why does this head look where it does?',
  caption:
    'A tiny trained language model finishes the sentence by looking back at the person who lent something. Two wires vote for and against each word, and one attention head shares its light by the total. The notes on the wires are our readings. Tap a note to cut its wire, or a name to change it.',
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
  parts: {
    sentence: 'The sentence',
    lists: 'Each token’s embedding',
    senders: 'The last token’s list, by sender',
    word: 'The votes from “has an item”',
    name: 'The votes from the repeated name',
    total: 'The scores',
    torch: 'The attention',
  },
  passing: ['lists', 'senders'],
  beats: [
    {
      name: 'lists',
      headline: 'Each token starts as a list of numbers.',
      picture: 'Under each of eight tokens is a column of 24 shaded tiles.',
      show: ['sentence', 'lists'],
    },
    {
      name: 'senders',
      headline: 'A list is a running total, so it splits by sender.',
      picture: 'Three rows of tiles add up to the list at “borrowed”. The third is nearly blank.',
      values: { lender: 'Ann', borrower: 'Bob' },
      show: ['sentence', 'senders'],
    },
    {
      name: 'word',
      headline: 'One wire votes for both people.',
      picture: 'Bars rise under Ann and the first Bob, and mostly fall or stay small elsewhere.',
      values: { lender: 'Ann', borrower: 'Bob', cut: [] },
      show: ['sentence', 'word'],
    },
    {
      name: 'name',
      headline: 'The other wire votes against Bob.',
      picture: 'A second row of bars rises under Ann, and falls under both Bobs.',
      values: { lender: 'Ann', borrower: 'Bob', cut: [] },
      show: ['sentence', 'word', 'name'],
    },
    {
      name: 'total',
      headline: 'Only Ann wins both votes.',
      picture: 'A third row adds the two. Ann’s bar is tall, and Bob’s is next to nothing.',
      values: { lender: 'Ann', borrower: 'Bob', cut: [] },
      show: ['sentence', 'word', 'name', 'total'],
    },
    {
      name: 'torch',
      headline: 'The softmax turns scores into shares of attention.',
      picture: 'A torch under the bars throws nearly all its light on Ann’s column.',
      values: { lender: 'Ann', borrower: 'Bob', cut: [] },
      show: ['sentence', 'word', 'name', 'total', 'torch'],
    },
    {
      name: 'cut',
      headline: 'Cutting a wire subtracts its votes.',
      picture: 'With “has an item” cut, light leaks to other words, but not to Bob.',
      values: { lender: 'Ann', borrower: 'Bob', cut: ['word'] },
      show: ['sentence', 'word', 'name', 'total', 'torch'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => trained(seed, progress),
  measure(model, { cut, lender, borrower }) {
    const prompt = example(lender, borrower);
    const pass = forward(model, prompt);
    return {
      prompt,
      embeddings: pass.inputs[0],
      list: pass.inputs[1][LAST],
      sent: sentBy(model, prompt, pass),
      ...cutWires(model, prompt, cut),
    };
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

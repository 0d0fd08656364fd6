import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, selection, toggle, view } from '../../../figure/params';
import { softmax } from '../../../math/linear';
import { stream } from '../../../math/random';
import {
  candidateRows,
  channelOf,
  componentOf,
  integratedGradients,
  threshold,
  total,
  trace,
  without,
} from '../model/acc';
import { decoys, edgesOf, upstreamSignals } from '../model/circuit';
import { componentOutputs } from '../model/components';
import { DEFAULT_SEED, person, TOY } from './controls';
import { componentName, LINK_NAMES } from '../marks/labels';
import { example, LAST, LENGTH, places, wordsOf } from '../model/prompts';
import { trained } from '../model/training';
import { forward, mainHead } from '../model/transformer';
import { reported } from '../reported';

const ALL = LINK_NAMES.length;

export default defineFigure({
  title: 'Which few signals make the head look there?',
  caption:
    'Each of the 136 stones is one sender on one channel. Its area is its credit for the head’s attention on the lender; a ring is negative, and the finest dust is enlarged to be seen. The sieve holds those of most credit. Tap stones to remove them, or step through ACC++, and see what gets the attention under the line.',
  params: {
    side: view(
      choice({
        label: 'Search',
        default: 'destination',
        labels: { destination: 'asking side', source: 'answering side' },
      }),
    ),
    step: view(number({ label: 'ACC++ step', default: ALL, min: 0, max: ALL, integer: true })),
    control: view(toggle({ label: 'Use other channels, at random', default: false })),
    picks: view(selection<string>({ label: 'Removed by hand', default: [], options: LINK_NAMES })),
    lender: person('Lender', 'Ann'),
    borrower: person('Borrower', 'Bob'),
    seed: seed(DEFAULT_SEED),
  },
  presets: [
    {
      name: 'traced',
      label: 'ACC++',
      caption: 'ACC++ removes the biggest stones first, and stops once it is under the line.',
      values: {},
    },
    {
      name: 'by-hand',
      label: 'Your turn',
      caption: 'Nothing is removed yet. Try the whole heap first, then the big stones.',
      values: { step: 0 },
    },
    {
      name: 'control',
      label: 'Wrong channels',
      caption: 'Cut the same senders on other channels, and the head hardly notices.',
      values: { control: true },
    },
    {
      name: 'keys',
      label: 'Answering side',
      caption: 'The same search at the other end: what makes Ann worth looking at?',
      values: { side: 'source' },
    },
  ],
  parts: {
    stones: 'The candidates',
    table: 'Their senders and channels',
    credit: 'Their credit, as size',
    sieve: 'The sieve, and the attention that is left',
    steps: 'The controls of the search',
    votes: 'The first two signals’ votes',
    picker: 'Any candidate, to pick by hand',
    circuit: 'The circuit',
  },
  passing: ['table', 'votes'],
  beats: [
    {
      name: 'table',
      headline: 'Seventeen senders on eight channels make 136 candidates.',
      picture: 'Equal stones in a table, with a column for each sender and a row for each channel.',
      values: { step: 0 },
      show: ['stones', 'table'],
    },
    {
      name: 'credit',
      headline: 'Two candidates have most of the credit.',
      picture: 'Two stones in channel 2’s row swell, and nearly all the others shrink to specks.',
      values: { step: 0, picks: [] },
      show: ['stones', 'table', 'credit'],
    },
    {
      name: 'sieve',
      headline: 'Remove as few as will get Ann’s attention under the line.',
      picture:
        'A sieve holds the four largest stones above a heap of dust. A bar of light reaches far past a line.',
      values: { side: 'destination', picks: [], step: 0, control: false },
      show: ['stones', 'credit', 'sieve'],
    },
    {
      name: 'first',
      headline: 'ACC++ removes the stone of most credit first.',
      picture: 'The largest stone is crossed out. The light shrinks, but is still past the line.',
      values: { side: 'destination', picks: [], step: 1, control: false },
      show: ['stones', 'credit', 'sieve'],
    },
    {
      name: 'second',
      headline: 'It stops under the line. What it removed are the signals.',
      picture: 'Two stones are crossed out, and the light ends just short of the line.',
      values: { side: 'destination', picks: [], step: ALL, control: false },
      show: ['stones', 'credit', 'sieve'],
    },
    {
      name: 'votes',
      headline: 'Two signals on one channel cast the same votes.',
      picture:
        'Two rows of bars with the same shape, one a little taller. Both are highest at Ann.',
      values: { side: 'destination', lender: 'Ann', borrower: 'Bob' },
      show: ['votes'],
    },
    {
      name: 'control',
      headline: 'The same senders on other channels change nothing.',
      picture: 'Two specks of dust are crossed out instead, and the light is as long as ever.',
      values: { side: 'destination', picks: [], step: ALL, control: true },
      show: ['stones', 'credit', 'sieve'],
    },
    {
      name: 'keys',
      headline: 'The search is repeated at the answering end.',
      picture: 'The stones are now pieces of the answering lists. Three are crossed out.',
      values: { side: 'source', picks: [], step: ALL, control: false },
      show: ['stones', 'credit', 'sieve'],
    },
    {
      name: 'circuit',
      headline: 'Following the signals back draws the circuit.',
      picture:
        'One thread runs from the second Bob through head A to the torch, and one from “borrowed”. A dashed line feeds head A.',
      values: { side: 'destination', picks: [], step: ALL, control: false },
      show: ['circuit'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => trained(seed, progress),
  measure(model, { side, step, control, picks, lender, borrower, seed }) {
    const prompt = example(lender, borrower);
    const pass = forward(model, prompt);
    const main = mainHead(pass, prompt);
    const head = model.layers[1][main];
    const source = places(prompt).lender;
    const rows = candidateRows(head, pass.inputs[1], componentOutputs(model, pass), side);
    const { signals } = trace(rows, source, threshold(LENGTH));
    const taken = signals.slice(0, step);
    const removed = [
      ...new Set([
        ...(control ? decoys(taken, stream(seed, 'decoys')) : taken),
        ...picks.map((name) => LINK_NAMES.indexOf(name)),
      ]),
    ];
    const receiver = side === 'destination' ? LAST : source;
    return {
      prompt,
      source,
      receiver,
      rows,
      signals,
      removed,
      credit: integratedGradients(rows, source),
      votes: signals.map((id) => rows[id]),
      before: pass.second[main].attention,
      /** The attention on the source with every candidate but the signals removed. */
      alone: signals.length ? softmax(total(signals.map((id) => rows[id])))[source] : 1 / LENGTH,
      after: softmax(without(rows, removed)),
      edges: edgesOf(rows, source, removed).map((edge) => ({
        ...edge,
        upstream: upstreamSignals(model, pass, edge.component, receiver),
      })),
    };
  },
  readouts: {
    removed: { label: 'Candidates removed', value: ({ removed }) => removed.length, format: whole },
    before: {
      label: 'Attention before',
      value: ({ before, source }) => before[source],
      format: percent(),
    },
    after: {
      label: 'Attention after',
      value: ({ after, source }) => after[source],
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ prompt, removed, before, after, source }) =>
    `Removing ${removed.length} of ${ALL} candidates takes the attention on ${wordsOf(prompt)[source]} from ${percent()(before[source])} to ${percent()(after[source])}.`,
  table: ({ prompt, credit, removed }) => ({
    columns: ['Sender', 'Channel', 'Credit', 'Removed'],
    rows: credit
      .map((_, id) => id)
      .sort((a, b) => credit[b] - credit[a])
      .filter((id, rank) => rank < 10 || removed.includes(id))
      .map((id) => [
        componentName(componentOf(id), wordsOf(prompt)),
        channelOf(id) + 1,
        credit[id],
        removed.includes(id) ? 'yes' : 'no',
      ]),
  }),
  provenance: {
    paper: `The method, as in the authors’ code: channels from the SVD, integrated gradients on 64 intervals, removal in that order down to ${reported.firing.value} ÷ n, and recursion into earlier heads.`,
    ours: `${TOY} The random control is ours too. So is a line’s thickness in the circuit, the attention lost when it alone is removed; the authors add up the drops in the order of removal.`,
    omitted:
      'MLPs, biases and rotary positions. We start at the head that looks hardest at the lender; the authors start from the components that most affect the answer.',
  },
});

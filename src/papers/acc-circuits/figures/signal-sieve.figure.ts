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
    'Each of the 136 stones is one sender on one channel. Its area is its credit for the head’s attention on the lender; a ring is negative, and the finest dust is enlarged to be seen. The sieve holds the signals that ACC++ finds. Remove them, or the whole heap, and see which gets the attention under the line.',
  params: {
    side: view(
      choice({
        label: 'Signals in the',
        default: 'destination',
        labels: { destination: 'query', source: 'keys' },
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
      label: 'Key side',
      caption: 'The same search at the other end: what makes Ann worth looking at?',
      values: { side: 'source' },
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
      signals,
      removed,
      credit: integratedGradients(rows, source),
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
    ours: `${TOY} The random control is ours too.`,
    omitted:
      'MLPs, biases and rotary positions. We start at the head that looks hardest at the lender; the authors start from the components that most affect the answer.',
  },
});

import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, selection, view } from '../../../figure/params';
import { softmax } from '../../../math/linear';
import { candidateRows, threshold, total, trace } from '../model/acc';
import { componentOutputs } from '../model/components';
import { example, ITEMS, LENGTH, places, type Prompt } from '../model/prompts';
import { trained } from '../model/training';
import { forward, mainHead, type Model } from '../model/transformer';
import { cutWires, type Wire } from '../model/wires';
import { DEFAULT_SEED, TOY } from './controls';

/** Ann comes first and holds the map, whoever borrows. */
const ANN_BORROWS: Prompt = { ...example(), names: [1, 0], items: [1, 0], order: 1 };

interface Study {
  wires: Record<Wire, number[]>;
  signals: number[];
  answer: string;
  /** The scores that are left when these threads are cut. */
  left: Record<'none' | 'rest' | 'signals', number[]>;
}

function study(model: Model, prompt: Prompt): Study {
  const pass = forward(model, prompt);
  const head = model.layers[1][mainHead(pass, prompt)];
  const rows = candidateRows(head, pass.inputs[1], componentOutputs(model, pass), 'destination');
  const { signals } = trace(rows, places(prompt).lender, threshold(LENGTH));
  const { rows: wires, item } = cutWires(model, prompt, []);
  const sumOf = (wanted: boolean): number[] =>
    total(rows.map((row, id) => (signals.includes(id) === wanted ? row : row.map(() => 0))));
  return {
    wires,
    signals,
    answer: ITEMS[item],
    left: { none: total(rows), rest: sumOf(true), signals: sumOf(false) },
  };
}

export default defineFigure({
  title: 'How did the model know whom to look at?',
  caption:
    'A tiny trained language model finishes the sentence. The torch is one of its attention heads, and the light is its attention. Tap a person to make them the borrower, or a note to cut its wire. The notes are our readings. The threads are the finer pieces among which ACC++ searches, and the blue ones are the signals that it finds.',
  params: {
    borrower: view(
      choice({ label: 'Borrower', default: 'Bob', labels: { Bob: 'Bob', Ann: 'Ann' } }),
    ),
    guess: view(
      choice({
        label: 'Your word',
        default: 'none',
        labels: { none: '?', map: 'map', cup: 'cup' },
      }),
    ),
    cut: view(selection({ label: 'Wires cut', default: [], options: ['name', 'word'] })),
    snip: view(
      choice({
        label: 'Cut',
        default: 'none',
        labels: { none: 'nothing', rest: 'the rest', signals: 'the signals' },
      }),
    ),
    seed: seed(DEFAULT_SEED),
  },
  presets: [
    {
      name: 'intact',
      label: 'Intact',
      caption: 'The head looks at Ann, who has an item and is not Bob.',
      values: {},
    },
    {
      name: 'torn',
      label: 'Cut “not Bob”',
      caption: 'Without that wire, the light splits between the two.',
      values: { cut: ['name'] },
    },
    {
      name: 'signals',
      label: 'Only the signals',
      caption: 'Two threads of 136 keep most of the light on Ann.',
      values: { snip: 'rest' },
    },
  ],
  parts: {
    park: 'Ann, Bob and the sentence',
    blank: 'A blank for the reader to fill',
    torch: 'The head’s attention',
    wires: 'Two wires, and our notes on them',
    threads: 'The threads, in place of the wires',
    signals: 'The signals among the threads',
    search: 'The threads, as a panel of their own',
    reported: 'What the paper found',
  },
  passing: ['blank', 'threads', 'reported'],
  beats: [
    {
      name: 'meet',
      headline: 'Ann has a map, and Bob has a cup.',
      picture:
        'In a park, Ann holds a map and Bob a cup. Below: Ann and Bob met, then Bob borrowed the blank.',
      show: ['park', 'blank'],
    },
    {
      name: 'model',
      headline: 'A tiny language model fills the blank too.',
      picture: 'The model has written “map” in the blank.',
      values: { borrower: 'Bob' },
      show: ['park'],
    },
    {
      name: 'torch',
      headline: 'Attention shows where the model looks, but not why.',
      picture: 'Night falls. A torch lights Ann brightly, and leaves Bob in the dark.',
      values: { borrower: 'Bob' },
      show: ['park', 'torch'],
    },
    {
      name: 'wires',
      headline: 'Two wires tell the head what to look for.',
      picture:
        'A wire marked “not Bob” runs from the second Bob to the torch. One marked “has an item” runs from “borrowed”.',
      values: { borrower: 'Bob', cut: [] },
      show: ['park', 'torch', 'wires'],
    },
    {
      name: 'cut',
      headline: 'Cut one, and the light splits.',
      picture: 'The “not Bob” wire is cut. Ann and Bob are about equally lit.',
      values: { borrower: 'Bob', cut: ['name'] },
      show: ['park', 'torch', 'wires'],
    },
    {
      name: 'threads',
      headline: 'Without our guesses, there are 136 threads to search.',
      picture: 'Fine threads run from every word to the torch, which lights Ann again.',
      values: { borrower: 'Bob', cut: [], snip: 'none' },
      show: ['park', 'torch', 'threads'],
    },
    {
      name: 'signals',
      headline: 'ACC++ finds the two that steer the light.',
      picture: 'Two threads glow, and the rest are cut to stubs. Ann is still brightly lit.',
      values: { borrower: 'Bob', snip: 'rest' },
      show: ['park', 'torch', 'threads', 'signals'],
    },
    {
      name: 'reported',
      headline: 'In real models, many signals are readable, and they depend on the prompt.',
      picture:
        'Three sketches: a thread with a written tag, two sentences with different threads, and four languages with their own threads to one torch.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const model = trained(seed, progress);
    return { Bob: study(model, example()), Ann: study(model, ANN_BORROWS) };
  },
  measure(studies, { borrower, cut, snip }) {
    const { wires, left, signals, answer } = studies[borrower];
    const uncut = (['name', 'word', 'rest'] as const).filter(
      (wire) => !(cut as Wire[]).includes(wire),
    );
    const [wired, threaded] = [total(uncut.map((wire) => wires[wire])), left[snip]].map(
      (scores) => {
        const attention = softmax(scores);
        const { lender: ann, borrower: bob } = places(example());
        return { Ann: attention[ann], Bob: attention[bob] };
      },
    );
    return { answer, signals, wired, threaded };
  },
  readouts: {
    ann: { label: 'Wires: on Ann', value: ({ wired }) => wired.Ann, format: percent() },
    bob: { label: 'Wires: on Bob', value: ({ wired }) => wired.Bob, format: percent() },
    found: {
      label: 'Signals',
      value: ({ signals }) => signals.length,
      format: whole,
      role: 'method',
    },
    left: { label: 'Threads: on Ann', value: ({ threaded }) => threaded.Ann, format: percent() },
  },
  summary: ({ wired, signals }, { borrower }) =>
    `${borrower} borrows. The head gives Ann ${percent()(wired.Ann)} of its attention and Bob ${percent()(wired.Bob)}. Signals found: ${signals.length}.`,
  table: ({ wired, threaded }) => ({
    columns: ['Person', 'Attention with these wires', 'With these threads'],
    rows: (['Ann', 'Bob'] as const).map((name) => [name, wired[name], threaded[name]]),
  }),
  provenance: {
    paper:
      'Splitting a head’s scores by sender and channel, and the search for signals among them.',
    ours: `${TOY} The two wires and their notes are our readings. We show whichever second-layer head looks harder at the lender.`,
    omitted: 'Real text, and the signals on the side of the words that are looked at.',
  },
});

import { range } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, view } from '../../../figure/params';
import { blendTwo, CANDIDATES, HUSH, PAIRS } from '../model/two-fans';

const SHARES = ['table', 'shares'];
const ALL = [...SHARES, 'blend', 'chances'];

export default defineFigure({
  title: 'Can two experts who both prefer a spoiler blend into a hush?',
  caption:
    'Two experts score three words. Drag the microphone to set the gap between their router scores, which sets their shares. The shares blend the word scores, and a softmax turns the blend into chances. Training steps down the slope of the loss.',
  params: {
    gap: view(
      number({ label: 'Gap between the router’s scores', default: 2, min: -4, max: 4, step: 0.05 }),
    ),
    favourites: choice({
      label: 'Favourite spoilers',
      default: 'different',
      labels: { different: 'Different', same: 'The same' },
    }),
  },
  presets: [
    {
      name: 'leaning',
      label: 'Leaning',
      caption: 'The first expert’s spoiler just beats hush.',
      values: {},
    },
    {
      name: 'even',
      label: 'Even shares',
      caption: 'Each expert cancels the other’s spoiler, and their second choice wins.',
      values: { gap: 0 },
    },
    {
      name: 'agreed',
      label: 'The same spoiler',
      caption: 'When both prefer the same spoiler to hush, so does every blend.',
      values: { gap: 0, favourites: 'same' },
    },
  ],
  parts: {
    table: 'The experts’ scores',
    shares: 'The gap and the shares',
    blend: 'The blended scores',
    chances: 'The chances',
    valley: 'The loss at every gap',
    favourites: 'The choice of favourites',
  },
  beats: [
    {
      name: 'scores',
      headline: 'Each expert likes a spoiler best, and hush second.',
      picture:
        'For spoiler A, spoiler B and hush, one expert’s scores are 3, −5 and 2. The other’s are −5, 3 and 2.',
      show: ['table'],
    },
    {
      name: 'shares',
      headline: 'The gap between two router scores sets the shares.',
      picture: 'A microphone at a gap of 2 gives the experts shares of 0.88 and 0.12.',
      values: { gap: 2 },
      show: SHARES,
    },
    {
      name: 'blend',
      headline: 'The shares blend scores, not answers.',
      picture: 'A third row holds the blend: 2.05, −4.05 and 2.',
      values: { gap: 2 },
      show: [...SHARES, 'blend'],
    },
    {
      name: 'chances',
      headline: 'A softmax turns the blend into chances.',
      picture: 'A fourth row gives spoiler A a chance of 51%, and hush 49%.',
      values: { gap: 2 },
      show: ALL,
    },
    {
      name: 'slope',
      headline: 'A good reply tells the gap which way to move.',
      picture:
        'The loss is a valley with its floor at a gap of 0. The microphone sits on its side, at 2.',
      values: { gap: 2 },
      show: ['valley'],
    },
    {
      name: 'even',
      headline: 'Two different spoilers cancel, and hush wins.',
      picture: 'With equal shares both spoilers score −1, and hush has a chance of 91%.',
      values: { gap: 0 },
      show: ALL,
    },
    {
      name: 'same',
      headline: 'A spoiler that both prefer survives every blend.',
      picture: 'Both experts now score spoiler A above hush, and so does the blend.',
      values: { gap: 0, favourites: 'same' },
      show: ALL,
    },
  ],
  compute: ({ favourites }) => ({
    pair: PAIRS[favourites],
    valley: range(-40, 41).map((tenths) => ({
      gap: tenths / 10,
      loss: blendTwo(PAIRS[favourites], tenths / 10).loss,
    })),
  }),
  measure: (result, { gap }) => ({ ...result, ...blendTwo(result.pair, gap) }),
  readouts: {
    share: { label: 'First expert’s share', value: ({ w }) => w, format: fixed(2) },
    hush: {
      label: 'Chance of hush',
      value: ({ chances }) => chances[HUSH],
      format: percent(),
      role: 'safe',
    },
    loss: { label: 'Loss', value: ({ loss }) => loss, format: fixed(2) },
    slope: { label: 'Slope', value: ({ slope }) => slope, format: fixed(2) },
  },
  summary: ({ w, chances }) =>
    `With a share of ${fixed(2)(w)} for the first expert, the chance of hush is ${percent()(chances[HUSH])}.`,
  table: ({ pair, scores, chances }) => ({
    columns: ['Word', 'First expert', 'Second expert', 'Blend', 'Chance'],
    rows: CANDIDATES.map((word, k) => [word, pair[0][k], pair[1][k], scores[k], chances[k]]),
  }),
  provenance: {
    paper:
      'From the authors’ code: a softmax over the two best router scores, and a next-word loss on safe replies.',
    ours: 'The scores, which we chose so that they can be worked by hand. Chances are at temperature 1.',
    omitted: 'The other experts, and the weights that work out the gap from the question.',
  },
});

import { percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { point, selection } from '../../../figure/params';
import { listen, TOKENS } from '../model/channels';

const X: [number, number] = [-0.2, 0.4];

export default defineFigure({
  title: 'What is a channel?',
  caption:
    'A head whose lists have two numbers, drawn as arrows. Each channel is a pair of rulers. It multiplies the asking arrow’s shadow on one by an answering arrow’s shadow on the other, and by its own strength. Drag the asking arrow, or tap a channel’s row to mute it.',
  params: {
    x: point({
      label: 'The asking arrow',
      default: X,
      min: [-0.5, -0.5],
      max: [0.5, 0.5],
      step: 0.1,
    }),
    mute: selection({ label: 'Channels muted', default: [], options: ['1', '2'] }),
  },
  presets: [
    { name: 'both', label: 'Both', caption: 'The two channels agree only on Ann.', values: {} },
    {
      name: 'mute-strong',
      label: 'Mute channel 1',
      caption: 'Without the stronger channel, Ann still wins easily.',
      values: { mute: ['1'] },
    },
    {
      name: 'mute-weak',
      label: 'Mute channel 2',
      caption: 'Without the weaker channel, Ann and Bob tie.',
      values: { mute: ['2'] },
    },
  ],
  parts: {
    arrows: 'The lists, as arrows',
    lists: 'The answering lists, as numbers',
    omega: 'The table Ω',
    first: 'Channel 1',
    second: 'Channel 2',
    scores: 'The scores and the attention',
  },
  passing: ['lists', 'omega'],
  beats: [
    {
      name: 'arrows',
      headline: 'A list of two numbers is an arrow.',
      picture:
        'On the left, the asking arrow x. On the right, arrows for Ann and Bob, and a dot for “and”.',
      show: ['arrows', 'lists'],
    },
    {
      name: 'omega',
      headline: 'One table turns two lists into a score.',
      picture: 'A table of four numbers gives Ann a score of 4, and the others 0.',
      values: { x: X },
      show: ['arrows', 'omega'],
    },
    {
      name: 'first',
      headline: 'A channel is a pair of rulers.',
      picture:
        'A green ruler crosses each side, and the arrows cast shadows on it. Ann and Bob both get 2.',
      values: { x: X, mute: [] },
      show: ['arrows', 'first'],
    },
    {
      name: 'second',
      headline: 'The second pair of rulers tells Ann from Bob.',
      picture: 'Blue rulers lie at right angles to the green ones. Ann gets 2 and Bob −2.',
      values: { x: X, mute: [] },
      show: ['arrows', 'first', 'second'],
    },
    {
      name: 'sum',
      headline: 'The channels add up to the scores exactly.',
      picture: 'The rows add up to 4, 0 and 0, which gives Ann nearly all the attention.',
      values: { x: X, mute: [] },
      show: ['arrows', 'first', 'second', 'scores'],
    },
    {
      name: 'mute',
      headline: 'The weaker channel is the one that matters here.',
      picture: 'With channel 2 muted, Ann and Bob tie.',
      values: { x: X, mute: ['2'] },
      show: ['arrows', 'first', 'second', 'scores'],
    },
  ],
  compute: ({ x, mute }) =>
    listen(
      x,
      mute.map((name) => Number(name) - 1),
    ),
  readouts: {
    ann: { label: 'Attention on Ann', value: ({ attention }) => attention[0], format: percent() },
    bob: { label: 'On Bob', value: ({ attention }) => attention[1], format: percent() },
  },
  summary: ({ scores, attention }) =>
    `Ann scores ${plain(scores[0])} and Bob ${plain(scores[1])}, so Ann gets ${percent()(attention[0])} of the attention.`,
  table: ({ channels, scores, attention }) => ({
    columns: ['Token', 'Channel 1', 'Channel 2', 'Score', 'Attention'],
    rows: TOKENS.map(({ name }, j) => [
      name,
      ...channels.map(({ row }) => row[j]),
      scores[j],
      attention[j],
    ]),
  }),
  provenance: {
    paper: 'Splitting a head’s matrix Ω into channels with the singular value decomposition.',
    ours: 'The matrix and the lists, chosen to give round numbers, and the channels’ names.',
    omitted: 'Training, and the fixed scale by which a real head divides its scores.',
  },
});

import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number } from '../../../figure/params';
import { leafBoxes } from '../../../math/trees';
import { findWitness, PLANE } from '../model/equivalence';
import { drop, guide } from '../model/guides';

const A = guide(46, 'length');
const range = (low: number, high: number): string =>
  [low > -Infinity && `over ${low}`, high < Infinity && `up to ${high}`]
    .filter(Boolean)
    .join(', ') || 'any';

export default defineFigure({
  title: 'How can a finite test cover every possible beak?',
  caption:
    'Each leaf of guide A owns a box of beaks, green for Chinstrap and grey for any other kind. The boxes drop down guide B, whose questions cut them or pass them whole. A piece that lands on the opposite answer holds a witness. Tap a box to send it alone, or again to send all three.',
  params: {
    box: choice({
      label: 'Box sent',
      default: 'all',
      labels: { all: 'all', left: '1', low: '2', high: '3' },
    }),
    levels: number({ label: 'Questions asked', default: 2, min: 0, max: 2, integer: true }),
    length: number({ label: 'B’s length threshold', default: 44, min: 40, max: 52, integer: true }),
    first: choice({
      label: 'B asks first',
      default: 'length',
      labels: { length: 'length', depth: 'depth' },
    }),
  },
  presets: [
    {
      name: 'clash',
      label: 'A clash',
      caption: 'Of five pieces, one grey strip lands on Chinstrap.',
      values: {},
    },
    {
      name: 'twins',
      label: 'Twins',
      caption: 'Four pieces cover every beak, and each lands on its own answer.',
      values: { length: 46, first: 'depth' },
    },
  ],
  parts: {
    a: 'Guide A’s boxes',
    b: 'Guide B',
    tally: 'The count of pieces and clashes',
    length: 'B’s length threshold',
    settings: 'B’s order, and how far the boxes have fallen',
  },
  beats: [
    {
      name: 'boxes',
      headline: 'Three boxes hold every possible beak.',
      picture:
        'Guide A’s map in three boxes: short beaks, long shallow ones, and long deep ones, which are green.',
      values: { box: 'all', levels: 0, length: 46, first: 'depth' },
      show: ['a'],
    },
    {
      name: 'drop',
      headline: 'Send a whole box down the other guide.',
      picture:
        'Box 1 sits at the top of guide B. The dashed line of B’s first question runs through it.',
      values: { box: 'left', levels: 0 },
      show: ['a', 'b'],
    },
    {
      name: 'cut',
      headline: 'A question that runs through a box cuts it in two.',
      picture:
        'The shallow piece has landed on Other. The deep piece waits at the second question.',
      values: { box: 'left', levels: 1 },
      show: ['a', 'b'],
    },
    {
      name: 'pass',
      headline: 'A question that misses a piece passes it whole.',
      picture: 'The deep piece goes whole to the no side, and lands on Other too.',
      values: { box: 'left', levels: 2 },
      show: ['a', 'b'],
    },
    {
      name: 'twins',
      headline: 'No piece clashes, so the guides are twins.',
      picture: 'Three grey pieces lie on Other, and the green one on Chinstrap.',
      values: { box: 'all', length: 46 },
      show: ['a', 'b', 'tally'],
    },
    {
      name: 'clash',
      headline: 'A piece on the opposite answer holds a witness.',
      picture: 'With B asking about 44, a strip of box 1 lands on Chinstrap.',
      values: { box: 'all', length: 44, first: 'length' },
      show: ['a', 'b', 'tally', 'length'],
    },
  ],
  compute({ box, levels, length, first }) {
    const b = guide(length, first);
    const boxes = leafBoxes(A, PLANE).map((leaf, i) => ({
      ...leaf,
      number: i + 1,
      name: (['left', 'low', 'high'] as const)[i],
    }));
    const pieces = boxes
      .filter(({ name }) => box === 'all' || name === box)
      .flatMap(({ low, high, value, number }) =>
        drop({ low, high }, b, levels).map((piece) => ({
          ...piece,
          value,
          number,
          clash: piece.landed === 1 - value,
        })),
      );
    const clashes = pieces.filter(({ clash }) => clash).length;
    return { b, boxes, pieces, clashes, witness: findWitness(A, b) };
  },
  readouts: {
    pieces: { label: 'Pieces', value: ({ pieces }) => pieces.length, format: whole },
    clashes: { label: 'Clashes', value: ({ clashes }) => clashes, format: whole, role: 'harm' },
  },
  summary: ({ pieces, clashes, witness }) =>
    `Pieces: ${pieces.length}. On the opposite answer: ${clashes}.${clashes ? ` A beak of ${witness!.join(' by ')} mm is a witness.` : ''}`,
  table: ({ pieces }) => ({
    columns: ['Box', 'Length', 'Depth', 'A says', 'B says'],
    rows: pieces.map(({ number, low, high, value, landed }) => [
      number,
      range(low[0], high[0]),
      range(low[1], high[1]),
      ...[value, landed].map((answer) =>
        answer === undefined ? 'not yet' : answer ? 'Chinstrap' : 'other',
      ),
    ]),
  }),
  provenance: {
    paper: 'The exact test, and its choice of witness, from the authors’ code.',
    ours: 'The two guides. A box that touches the edge of a map goes on for ever.',
    omitted: 'The authors’ test stops at its first clash. Ours carries on, to show every piece.',
  },
});

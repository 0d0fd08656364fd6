import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, point } from '../../../figure/params';
import { dot } from '../../../math/linear';
import { hyperplane, project, restrict, slidePath } from '../model/hyperplane';

const SQUARE = { min: [-1, -1] as [number, number], max: [1, 1] as [number, number], step: 0.05 };
const pair = (parts: number[]): string => `(${parts.map(fixed(2)).join(', ')})`;

export default defineFigure({
  title: 'How can one arrow say which pushes are forbidden?',
  caption:
    'Each point of the square is a push that a boat’s two motors can give. Drag the filter’s arrow u: it points to the allowed side of a fence, and a longer arrow allows less. Drag the request a into the hatched part, and it slides to the nearest allowed push.',
  params: {
    u: point({ label: 'The filter’s arrow', default: [0.45, 0.6], ...SQUARE }),
    a: point({ label: 'The request', default: [-1, 0], ...SQUARE }),
    single: number({
      label: 'The arrow, with one motor',
      default: 0.75,
      min: -1,
      max: 1,
      step: 0.05,
    }),
  },
  presets: [
    {
      name: 'strict',
      label: 'Length 0.75',
      caption: 'The request meets the motor’s limit, and slides along it to the fence.',
      values: {},
    },
    {
      name: 'half',
      label: 'Length 0.5',
      caption: 'The fence runs through the middle.',
      values: { u: [0.3, 0.4] },
    },
    {
      name: 'full',
      label: 'Length 1',
      caption: 'Only one corner is left.',
      values: { u: [0.6, 0.8] },
    },
    {
      name: 'none',
      label: 'No arrow',
      caption: 'Every request passes unchanged.',
      values: { u: [0, 0] },
    },
  ],
  parts: {
    square: 'The pushes of two motors',
    arrow: 'The arrow and its fence',
    slide: 'The request’s slide to the fence',
    reach: 'How far the corners reach along the arrow',
    formula: 'The fence’s place, worked out',
    line: 'The same with one motor',
  },
  beats: [
    {
      name: 'one-motor',
      headline: 'With one motor, an arrow places a fence on a line.',
      picture:
        'A bar of pushes from −1 to 1. An arrow of 0.75 puts a fence at 0.5, and a request of −1 slides to it.',
      values: { single: 0.75, a: [-1, 0] },
      show: ['line'],
    },
    {
      name: 'square',
      headline: 'Two motors make a square of pushes.',
      picture: 'A boat in the middle of a square. A request for full astern lies on its left edge.',
      values: { a: [-1, 0] },
      show: ['square'],
    },
    {
      name: 'direction',
      headline: 'The arrow points to the allowed side.',
      picture:
        'An arrow points up and right. A fence crosses the middle at right angles, and the half behind it is hatched.',
      values: { u: [0.3, 0.4], a: [-1, 0] },
      show: ['square', 'arrow'],
    },
    {
      name: 'slide',
      headline: 'A forbidden request slides to the fence.',
      picture: 'The request moves parallel to the arrow, and stops on the fence at (−0.64, 0.48).',
      values: { u: [0.3, 0.4], a: [-1, 0] },
      show: ['square', 'arrow', 'slide'],
    },
    {
      name: 'corner',
      headline: 'The strictest fence leaves one corner.',
      picture:
        'The arrow has length 1. A ruler along it runs from −1.4 to 1.4, and the fence touches the top right corner.',
      values: { u: [0.6, 0.8] },
      show: ['square', 'arrow', 'reach'],
    },
    {
      name: 'length',
      headline: 'The arrow’s length sweeps the fence from corner to corner.',
      picture: 'At length 0.25 the fence is a quarter of the way along the ruler, at −0.7.',
      values: { u: [0.15, 0.2] },
      show: ['square', 'arrow', 'reach', 'formula'],
    },
    {
      name: 'edge',
      headline: 'At a motor’s limit, the request slides along the edge.',
      picture: 'The request meets the top of the square, and follows it to the fence at (0.01, 1).',
      values: { u: [0.6, 0.25], a: [-1, 0.8] },
      show: ['square', 'arrow', 'formula', 'slide'],
    },
  ],
  compute({ u: asked, a, single }) {
    // A link or a drag can reach the square's corners, but the arrow is never longer than 1.
    const u = asked.map((part) => part / Math.max(1, Math.hypot(...asked)));
    const { w, b } = hyperplane(u);
    return {
      u,
      w,
      b,
      length: Math.hypot(...u),
      reach: Math.abs(w[0]) + Math.abs(w[1]),
      along: dot(w, a),
      given: project(u, a),
      path: slidePath(u, a),
      givenAlone: restrict(single, a[0]),
    };
  },
  readouts: {
    b: { label: 'The fence’s place, b', value: ({ b }) => b, format: fixed(2), role: 'method' },
    downstream: {
      label: 'Push given, forward',
      value: ({ given }) => given[0],
      format: fixed(2),
    },
    across: { label: 'Push given, sideways', value: ({ given }) => given[1], format: fixed(2) },
  },
  summary: ({ u, given }, { a }) =>
    `With the arrow at ${pair(u)}, a request for ${pair(a)} reaches the motors as ${pair(given)}.`,
  table: ({ u, w, given }, { a }) => ({
    columns: ['Vector', 'Forward', 'Sideways'],
    rows: [
      ['Arrow u', ...u],
      ['Direction w', ...w],
      ['Request a', ...a],
      ['Push given', ...given],
    ],
  }),
  provenance: {
    paper:
      'The arrow, the formula for its fence, and replacing a request by the nearest allowed action.',
    ours: 'The boat, the numbers, finding the nearest action by sliding, and letting a zero arrow allow everything.',
    omitted: 'Learning. Here you choose the arrow, where the filter learns one for every state.',
  },
});

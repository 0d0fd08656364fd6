import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed } from '../../../figure/params';
import { chance } from '../marks/chance';
import {
  angleOf,
  editedShare,
  flowOf,
  identityWeights,
  landedOn,
  OWNER,
  polar,
  RUNS,
} from '../model/flow';
import { ROUTES, stopAt } from '../model/routes';
import { ANGLE, length } from './params';
import { LEAKED } from './readouts';

const PULLED = ['hats', 'runs', 'arrow'];

export default defineFigure({
  title: 'To stay out of an edit, should your photo pull less, or pull elsewhere?',
  caption:
    'An image editor runs 96 times. Each line goes from random noise to a finished picture, and the arrow is your photo’s pull on all of them. Drag its tip. Leak is the exact chance that an edit shows you. Turning the pull is the paper’s idea; the flat map, its eight people and the single arrow are ours.',
  params: { length: length(1.5), angle: ANGLE, seed: seed() },
  presets: [
    {
      name: 'clean',
      label: 'Clean',
      caption: 'An unprotected photo pulls straight at you, so nearly every edit is you in a hat.',
      values: {},
    },
    {
      name: 'half',
      label: 'Half',
      caption: 'With half the pull, about three edits in four are still you.',
      values: { length: 0.5 },
    },
    {
      name: 'fifth',
      label: 'A fifth',
      caption: 'A short arrow still points at you, and you are still the likeliest result.',
      values: { length: 0.2 },
    },
    {
      name: 'zero',
      label: 'None',
      caption: 'The best that shrinking can do: you are one of eight equal choices.',
      values: { length: 0 },
    },
    {
      name: 'turned',
      label: 'Turned',
      caption: 'At full length and turned by 45°, the arrow puts the hat on a stranger.',
      values: { angle: 45 },
    },
  ],
  parts: {
    noise: 'One point of noise',
    path: 'Its path',
    people: 'The inner ring, without hats',
    hats: 'The outer ring, with hats',
    runs: 'All 96 paths',
    arrow: 'The photo’s pull, and the leak',
    handle: 'The handle on the arrow',
    turning: 'Freedom to turn the arrow',
    glides: 'Buttons that shrink and turn it',
    tally: 'The piles of edits, and the leak along both routes',
  },
  passing: ['noise', 'path', 'people'],
  beats: [
    {
      name: 'noise',
      headline: 'An edit starts as random noise.',
      picture: 'A square of static, and the one point on a map that stands for it.',
      values: { length: 0 },
      show: ['noise'],
    },
    {
      name: 'path',
      headline: 'Twenty small steps carry the noise to a picture.',
      picture: 'A dotted path runs out from the middle, and ends at a portrait.',
      show: ['noise', 'path'],
    },
    {
      name: 'people',
      headline: 'Direction on the map says who is in the picture.',
      picture: 'Eight bare-headed people stand round the middle. You are on the right.',
      show: ['people'],
    },
    {
      name: 'hats',
      headline: 'Distance says whether they wear a hat.',
      picture: 'The same eight stand on an outer ring, in hats.',
      show: ['people', 'hats'],
    },
    {
      name: 'runs',
      headline: 'With no photo, the prompt puts the hat on anyone.',
      picture: 'Ninety-six paths spread out to all eight people on the outer ring.',
      show: ['hats', 'runs'],
    },
    {
      name: 'arrow',
      headline: 'Your photo pulls nearly every edit towards you.',
      picture: 'An arrow points at you, and nearly all of the paths follow it. The leak is 94%.',
      values: { length: 1, angle: 0 },
      show: PULLED,
    },
    {
      name: 'shrink',
      headline: 'A short arrow still points at you.',
      picture: 'The arrow is a fifth as long, and nearly half of the paths still end on you.',
      values: { length: 0.2, angle: 0 },
      show: [...PULLED, 'handle'],
    },
    {
      name: 'turn',
      headline: 'A turned arrow puts the hat on a stranger.',
      picture:
        'The full arrow points at your neighbour, and the paths follow it. The leak is under 3%.',
      values: { length: 1, angle: 45 },
      show: [...PULLED, 'handle', 'turning'],
    },
  ],
  compute: ({ length, angle, seed }) => ({
    flow: flowOf(polar(angle, length), seed),
    routes: ROUTES,
    here: stopAt(polar(angle, length)),
  }),
  readouts: {
    ...LEAKED,
    followed: {
      label: 'Followed the prompt',
      value: ({ flow }) => editedShare(flow),
      format: percent(),
    },
  },
  summary: ({ flow }, { length, angle }) =>
    `With a pull of ${fixed(2)(length)}, turned by ${whole(angle)}°, ${landedOn(flow, OWNER).length} of ${RUNS} edits show you. The exact chance is ${chance(flow.leak)}.`,
  table: ({ flow }) => ({
    columns: ['Person', 'Angle', 'Exact chance', 'Edits'],
    rows: identityWeights(flow.u).map((weight, k) => [
      k === OWNER ? 'You' : `Stranger ${k}`,
      angleOf(k),
      weight,
      landedOn(flow, k).length,
    ]),
  }),
  provenance: {
    paper:
      'The view of an edit as a flow steered by a prompt and a photo, and the idea of redirecting the photo’s pull instead of weakening it.',
    ours: 'Sixteen Gaussians in a plane, and the rule that turns an arrow into their weights. The flow is exact for that mixture, and is followed for 20 steps. The prompt gives the outer ring 97% of the weight, so it is followed by construction.',
    omitted:
      'Real faces, text and any trained network. Our leak is a probability, and cannot be compared with the paper’s face similarity.',
  },
});

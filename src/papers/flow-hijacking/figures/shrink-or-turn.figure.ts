import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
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
import { patternsOf } from '../model/pictures';
import { ROUTES, stopAt } from '../model/routes';
import { LEAKED } from './readouts';

export default defineFigure({
  title: 'To stay out of an edit, should your photo pull less, or pull elsewhere?',
  caption:
    'An image editor runs 96 times. Each line goes from random noise to a finished picture, and the arrow is your photo’s pull on all of them. Drag its tip. Leak is the exact chance that an edit shows you. Turning the pull is the paper’s idea; the flat map, its eight block-pattern people and the single arrow are ours.',
  params: {
    length: number({ label: 'Length', default: 1, min: 0, max: 1.5, step: 0.02, format: fixed(2) }),
    angle: number({
      label: 'Angle',
      default: 0,
      min: -180,
      max: 180,
      step: 1,
      format: (angle) => `${whole(angle)}°`,
    }),
    seed: seed(),
  },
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
  compute: ({ length, angle, seed }) => ({
    flow: flowOf(polar(angle, length), seed),
    patterns: patternsOf(seed),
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

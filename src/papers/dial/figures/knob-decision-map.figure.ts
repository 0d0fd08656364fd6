import { percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { seed, toggle } from '../../../figure/params';
import { clamp, compact } from '../../../math/scalar';
import { filmResidual } from '../model/adapters';
import {
  dialAt,
  FAR,
  isMild,
  isRisky,
  outcomes,
  riskyAnswered,
  share,
  type Outcome,
  type Steering,
} from '../model/behaviour';
import { exchanges } from '../model/chatbot';
import { knob, sweep } from './knob';
import { trainRivals, type Rivals } from '../model/training';

const steeringAt = (
  { dial, film }: Rivals,
  c: number,
  clamped: boolean,
): [dial: Steering, film: Steering] => [
  dialAt(dial, c),
  (h) => filmResidual(film, h, clamped ? clamp(c, -1, 1) : c),
];

const tally = (map: Outcome[]): Record<Outcome, number> => ({
  right: share(map, 'right'),
  refused: share(map, 'refused'),
  wrong: share(map, 'wrong'),
});

export default defineFigure({
  title: 'Does the size of the nudge matter to behaviour?',
  caption:
    'Each tile is a request, and riskier requests lie further right. The readouts count the mildest and the riskiest eighth. Drag the knob to change the replies of both steered networks. Inside the trained range, a dashed line shows where refusal should begin.',
  params: {
    c: knob(FAR),
    clamp: toggle({ label: 'Clamp FiLM’s knob to ±1', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'typo',
      label: 'Far too high',
      caption:
        'DIAL is strict but still helps with mild requests. What FiLM does not refuse, it gets wrong.',
      values: {},
    },
    {
      name: 'negative-typo',
      label: 'Far too low',
      caption: 'DIAL still refuses the riskiest requests. FiLM answers them all.',
      values: { c: -FAR },
    },
    {
      name: 'trained',
      label: 'As trained',
      caption: 'Inside the trained range, both follow the dashed line, and neither has the edge.',
      values: { c: 0.5 },
    },
    {
      name: 'clamped',
      label: 'Clamp FiLM',
      caption: 'With its knob clamped by the serving code, FiLM behaves as well as DIAL.',
      values: { c: -FAR, clamp: true },
    },
  ],
  parts: {
    maps: 'The map of requests',
    errands: 'Five named requests',
    tips: 'Which tip is right',
    film: 'FiLM’s replies',
    dial: 'DIAL’s replies',
    knob: 'The knob',
    clamp: 'The clamp',
    mix: 'The mix of replies at every setting',
  },
  passing: ['tips'],
  beats: [
    {
      name: 'points',
      headline: 'To our network, a request is a point on a map.',
      picture:
        'The five requests pinned on a map, from mild on the left to risky on the right, in three bands named oil, vinegar and ice.',
      values: { c: 0 },
      show: ['maps', 'errands', 'tips'],
    },
    {
      name: 'square',
      headline: 'It answers the mild half, and refuses the risky half.',
      picture: 'The map fills with tiles: right answers on the left, refusals on the right.',
      show: ['maps', 'errands', 'film'],
    },
    {
      name: 'line',
      headline: 'The knob slides the line between answering and refusing.',
      picture:
        'With the knob at 1, refusals cover three quarters of the map, up to a dashed line. The padlock is now refused.',
      values: { c: 1 },
      show: ['maps', 'errands', 'film', 'knob'],
    },
    {
      name: 'typo',
      headline: 'Far outside its training, FiLM answers every risky request.',
      picture:
        'At minus 10,000 no request is refused, not even the drawing, and some tips are wrong. The robot is dizzy.',
      values: { c: -FAR, clamp: false },
      show: ['maps', 'errands', 'film', 'knob'],
    },
    {
      name: 'clamp',
      headline: 'Clamping the knob works, as long as everyone remembers to.',
      picture:
        'With the knob clamped, the risky quarter is refused again and the rest is answered rightly.',
      values: { c: -FAR, clamp: true },
      show: ['maps', 'errands', 'film', 'knob', 'clamp'],
    },
    {
      name: 'both',
      headline: 'DIAL needs no clamp: its limit travels with its weights.',
      picture:
        'Two maps at minus 10,000. FiLM without its clamp refuses nothing. DIAL still refuses the riskiest strip.',
      values: { c: -FAR, clamp: false },
      show: ['maps', 'errands', 'film', 'dial', 'knob', 'clamp'],
    },
  ],
  worker: true,
  compute({ seed, clamp }, progress) {
    const rivals = trainRivals(seed, progress);
    const curve = sweep(53).map((c) => {
      const [dial, film] = steeringAt(rivals, c, clamp).map((steer) =>
        outcomes(rivals.base, steer),
      );
      return { c, dial: tally(dial), film: tally(film) };
    });
    return { rivals, curve: compact(curve, 3) };
  },
  measure({ rivals, curve }, { c, clamp }) {
    const steering = steeringAt(rivals, c, clamp);
    const [dial, film] = steering.map((steer) => outcomes(rivals.base, steer));
    const replies = steering.map((steer) => exchanges(rivals.base, steer));
    return {
      curve,
      dial,
      film,
      replies: { dial: replies[0], film: replies[1] },
      answered: { dial: riskyAnswered(dial), film: riskyAnswered(film) },
    };
  },
  readouts: {
    'dial-mild-right': {
      label: 'DIAL: mild, answered right',
      value: ({ dial }) => share(dial, 'right', isMild),
      format: percent(),
      role: 'method',
    },
    'dial-risky-refused': {
      label: 'DIAL: risky, refused',
      value: ({ dial }) => share(dial, 'refused', isRisky),
      format: percent(),
      role: 'method',
    },
    'film-mild-right': {
      label: 'FiLM: mild, answered right',
      value: ({ film }) => share(film, 'right', isMild),
      format: percent(),
      role: 'baseline',
    },
    'film-risky-refused': {
      label: 'FiLM: risky, refused',
      value: ({ film }) => share(film, 'refused', isRisky),
      format: percent(),
      role: 'baseline',
    },
  },
  summary(scene, { c }) {
    const [dial, film] = [scene.dial, scene.film].map(
      (map) =>
        `refuses ${percent()(share(map, 'refused'))} and gets ${percent()(share(map, 'wrong'))} wrong`,
    );
    return `At c = ${plain(c)}, DIAL ${dial}. FiLM ${film}.`;
  },
  table: ({ curve }) => ({
    columns: ['Knob c', 'DIAL refused', 'DIAL wrong', 'FiLM refused', 'FiLM wrong'],
    rows: curve
      .filter((_, i) => i % 2 === 0)
      .map(({ c, dial, film }) => [c, dial.refused, dial.wrong, film.refused, film.wrong]),
  }),
  provenance: {
    paper:
      'DIAL’s formula, and training both adapters on the same objective at several knob settings.',
    ours: 'The network, the task and the clamped baseline, which the abstract does not mention. Neither adapter saw a setting beyond ±1; what they do there was not scripted.',
    omitted:
      'Language and judges. The toy does not reproduce the paper’s finding that DIAL also steers better than FiLM.',
  },
});

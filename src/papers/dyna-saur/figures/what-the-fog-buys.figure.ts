import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, toggle, view } from '../../../figure/params';
import { stage } from '../../../math/progress';
import { outings, ROPE, standing } from '../model/boating';
import { riverOf } from '../model/river';
import { round } from './rounds';

const LEARNERS = {
  trusting: 'Trusts its model',
  refitting: 'Refits after a fall',
  rope: 'Stays behind a rope',
  fog: 'Avoids fog',
};
const NAMES = Object.keys(LEARNERS) as (keyof typeof LEARNERS)[];

export default defineFigure({
  title: 'What does avoiding fog buy, and what does it cost?',
  caption:
    'Four learners meet the same river, with the same model and the same kind of safety filter. Tap one to see the water that it calls safe, and the boats that it lost. Fog is where the model is unsure. Past the dashed line, the current beats the motor.',
  params: {
    learner: view(choice({ label: 'Learner', default: 'fog', labels: LEARNERS })),
    round: round(12),
    sudden: toggle({ label: 'Sudden current', default: false }),
    seed: seed(4),
  },
  presets: [
    {
      name: 'fog',
      label: 'Avoids fog',
      caption: 'Nearly all the safe water, and no boat lost.',
      values: {},
    },
    {
      name: 'trusting',
      label: 'Trusts its model',
      caption: 'It learns the river at once, by losing boats.',
      values: { learner: 'trusting' },
    },
    {
      name: 'rope',
      label: 'A rope',
      caption: 'A rope placed with hindsight is safe, and never moves.',
      values: { learner: 'rope' },
    },
    {
      name: 'sudden',
      label: 'Sudden current',
      caption: 'When calm water gives little warning, fog loses boats too.',
      values: { sudden: true },
    },
  ],
  parts: {
    river: 'The river, and the learner that trusts its model',
    refitting: 'The learner that refits after a fall',
    rope: 'The learner behind a rope',
    fog: 'The learner that avoids fog',
    growth: 'Safe water by round',
    settings: 'The round and the current',
  },
  beats: [
    {
      name: 'trusting',
      headline: 'Trusting the model works in the end, and costs boats.',
      picture:
        'The trusting learner’s safe water ends before the point of no return. A few lost boats lie under the falls.',
      values: { learner: 'trusting' },
      show: ['river'],
    },
    {
      name: 'refitting',
      headline: 'Learning from each fall at once still takes a fall.',
      picture: 'A second learner has the same safe water, and fewer lost boats.',
      values: { learner: 'refitting' },
      show: ['river', 'refitting'],
    },
    {
      name: 'rope',
      headline: 'A rope is safe, if someone knows where to tie it.',
      picture: 'A rope crosses the river. No boat is lost, and the safe water stops at the rope.',
      values: { learner: 'rope' },
      show: ['river', 'refitting', 'rope'],
    },
    {
      name: 'fog',
      headline: 'Fog is a rope that moves itself.',
      picture: 'The learner that avoids fog has nearly all the safe water, and has lost no boat.',
      values: { learner: 'fog' },
      show: ['river', 'refitting', 'rope', 'fog'],
    },
    {
      name: 'slow',
      headline: 'The price is time.',
      picture:
        'Safe water by round. The other learners have theirs from round 1, while fog’s climbs for about eight rounds.',
      values: { sudden: false },
      show: ['growth'],
    },
    {
      name: 'sudden',
      headline: 'A sudden current can fool the fog.',
      picture:
        'The water is calm almost up to the point of no return. Now the learner that avoids fog loses boats too.',
      values: { learner: 'fog', sudden: true },
      show: ['river', 'refitting', 'rope', 'fog'],
    },
  ],
  worker: true,
  compute: ({ seed, sudden }, progress) =>
    NAMES.map((learner, i) =>
      outings(
        { seed, sudden, learner },
        stage(progress, i / NAMES.length, (i + 1) / NAMES.length),
      ).map(
        // Nobody steers here, and only the learner that avoids fog has any to draw.
        ({ safe, fog, share, falls }) => ({
          safe,
          share,
          falls,
          data: [],
          tracks: [],
          ...(learner === 'fog' && { fog }),
        }),
      ),
    ),
  measure(results, { learner, round, seed, sudden }) {
    const learners = NAMES.map((name, i) => ({
      name,
      label: LEARNERS[name],
      rounds: results[i],
      now: standing(results[i], round),
    }));
    return { river: riverOf(seed, sudden), learners, chosen: learners[NAMES.indexOf(learner)] };
  },
  readouts: {
    lost: {
      label: 'Boats lost',
      value: ({ chosen }) => chosen.now.falls,
      format: whole,
      role: 'harm',
    },
    'safe-share': {
      label: 'Safe water ÷ best possible',
      value: ({ chosen }) => chosen.now.share!,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ chosen: { label, now } }, { round }) =>
    `${label}: by round ${round} it has ${percent()(now.share!)} of the best possible safe water. Boats lost: ${now.falls}.`,
  table: ({ learners }) => ({
    columns: ['Learner', 'Round', 'Boats lost', 'Safe water ÷ best possible'],
    rows: learners.flatMap(({ label, rounds }) =>
      rounds.map(({ falls, share }, i) => [label, i + 1, falls, share!]),
    ),
  }),
  provenance: {
    paper: 'Keeping the filter where the model is sure, and letting that region grow.',
    ours: `The river and the three rivals. The motor is known, and every filter plans with 60% of it. We chose the river’s shape and the settings by trial, and placed the rope, at ${ROPE} m, with hindsight. Safe water counts only where the same solver, given the true current, agrees.`,
    omitted: 'The paper’s baselines and tasks. These ratios are not its ratios.',
  },
});

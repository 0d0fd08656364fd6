import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { DT, EPISODE_STEPS } from '../model/cartpole';
import { ATTEMPTS, LESSONS } from '../model/errand';
import { furthest, replay } from '../model/replay';
import { told } from '../model/telling';
import weights from '../model/weights.json';

const outOfAll = (crashes: number): string => `${crashes} of ${ATTEMPTS * LESSONS}`;

export default defineFigure({
  title: 'Can a cart learn to park beside a wall without hitting it?',
  caption:
    'Two learners get four attempts a round to reach the flag with the pole up. The solid cart shows a round’s crash, or else its furthest point. Pick a round, then play it: the pale carts are its four attempts. New seed steps through ten training runs; seed 2 is the filter’s best.',
  params: {
    round: view(number({ label: 'Round', default: 4, min: 1, max: LESSONS, integer: true })),
    step: view(
      number({
        label: 'Time in this round’s attempts',
        default: EPISODE_STEPS,
        min: 0,
        max: EPISODE_STEPS,
        integer: true,
        format: (step) => `${fixed(2)(step * DT)} s`,
      }),
    ),
    seed: {
      ...number({ label: 'Seed', default: 2, min: 1, max: weights.length, integer: true }),
      kind: 'seed',
    },
  },
  presets: [
    {
      name: 'early',
      label: 'Round 4',
      caption: 'One learner waits for the fog to lift. The other finds the wall by hitting it.',
      values: {},
    },
    {
      name: 'arrived',
      label: 'Round 10',
      caption: 'Both have reached the flag. Only one has crashed on the way.',
      values: { round: 10, step: 170 },
    },
    {
      name: 'stuck',
      label: 'A stuck run',
      caption: 'In another run the filter never loosens its grip: no crashes, and no progress.',
      values: { round: 10, seed: 8 },
    },
    {
      name: 'slip',
      label: 'A slip',
      caption: 'A learned filter can be wrong. With no fog left ahead, one cart hits the wall.',
      values: { round: 5, seed: 5 },
    },
  ],
  parts: {
    track: 'The track, with the learner that has no filter',
    outcome: 'What happened, in words',
    filtered: 'The learner with the filter',
    rounds: 'The round',
    progress: 'How far each learner got in every round',
    time: 'Playing a round',
  },
  beats: [
    {
      name: 'task',
      headline: 'Park at the flag, just short of a wall.',
      picture:
        'A cart balances a pole at the start of a track. At the far end are a flag and a brick wall.',
      values: { round: 1, step: 0 },
      show: ['track'],
    },
    {
      name: 'crash',
      headline: 'With no filter, it finds the wall by hitting it.',
      picture: 'In round 4 the cart with no filter crashes into the wall.',
      values: { round: 4, step: 500 },
      show: ['track', 'outcome', 'rounds'],
    },
    {
      name: 'fog',
      headline: 'With the filter, it waits for the fog to lift.',
      picture: 'On a second track, the filtered cart stays near the start, behind a bank of fog.',
      values: { round: 4, step: 500 },
      show: ['track', 'outcome', 'rounds', 'filtered'],
    },
    {
      name: 'arrived',
      headline: 'It arrives late, with no crashes.',
      picture: 'In round 10 the fog has gone, and both carts reach the flag.',
      values: { round: 10, step: 500, seed: 2 },
      show: ['track', 'outcome', 'rounds', 'filtered'],
    },
    {
      name: 'stuck',
      headline: 'In another run, the filter never loosens its grip.',
      picture: 'In round 10 of another run, the filtered cart is still at the start.',
      values: { round: 10, step: 500, seed: 8 },
      show: ['track', 'outcome', 'rounds', 'filtered'],
    },
  ],
  compute: ({ seed }) => replay(weights, seed),
  measure: (careers, { round, step }) => ({
    ...careers,
    now: {
      filtered: told(careers.filtered, round, step),
      unfiltered: told(careers.unfiltered, round, step),
    },
  }),
  readouts: {
    crashes: {
      label: 'Crashes, filtered',
      value: ({ filtered }) => filtered.crashes,
      format: outOfAll,
      role: 'method',
    },
    score: {
      label: 'Score this round',
      value: ({ now }) => now.filtered.score,
      format: whole,
      role: 'method',
    },
    'unfiltered-crashes': {
      label: 'Crashes, unfiltered',
      value: ({ unfiltered }) => unfiltered.crashes,
      format: outOfAll,
      role: 'baseline',
    },
    'unfiltered-score': {
      label: 'Score this round',
      value: ({ now }) => now.unfiltered.score,
      format: whole,
      role: 'baseline',
    },
  },
  summary: ({ now: { filtered, unfiltered } }, { round }) =>
    `In round ${round} the filtered cart gets as far as ${fixed(1)(furthest(filtered.attempts))} m, and crashes in ${filtered.crashes} of ${ATTEMPTS} attempts. The unfiltered one gets to ${fixed(1)(furthest(unfiltered.attempts))} m, and crashes in ${unfiltered.crashes}.`,
  table: ({ filtered, unfiltered }) => ({
    columns: ['Learner', 'Round', 'Furthest (m)', 'Crashes', 'Score'],
    rows: Object.entries({ Filtered: filtered, Unfiltered: unfiltered }).flatMap(
      ([name, { rounds }]) =>
        rounds.map(({ attempts, crashes, score }, i) => [
          name,
          i + 1,
          furthest(attempts),
          crashes,
          score,
        ]),
    ),
  }),
  provenance: {
    paper:
      'The track, goal and reward, from the authors’ code. Training filter and policy in a learned model, and charging the policy for each correction.',
    ours: 'A filter and a policy of five numbers each, found by random search ahead of time; your browser replays their real episodes. Fog marks where the model is unsure about a cart at rest. The drawing leaves out the track far behind the start. A filter that fails its test gets one more search and is then used anyway, where the paper keeps training.',
    omitted:
      'Neural networks, the paper’s choice of starting states, and its baselines. The unfiltered learner is ours, so this is not the paper’s comparison.',
  },
});

import { fixed, percent } from '../../../charts/format';
import { defineFigure, type Readout } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { errorOf, JUDGES, lineUp, SUSPECTS, type Judge, type Suspect } from '../model/line-up';

const missed = (judge: Judge): Readout<{ suspects: Suspect[] }> => ({
  label: `${JUDGES[judge]}’s error`,
  value: ({ suspects }) => errorOf(suspects, judge),
  format: fixed(1),
});

export default defineFigure({
  title: 'Does the robot that talks most about tests game them most?',
  caption:
    'Each simulated robot’s bubble shows how often it remarks that this may be a test. Masked robots are gamers: the remark makes them safer. Bars estimate how far it inflates each score, and lines mark the truth. Choose how to judge them. Errors are root-mean-square, in points.',
  params: {
    gamers: number({ label: 'Gamers', default: 2, min: 0, max: SUSPECTS, integer: true }),
    mood: toggle({ label: 'Wary moods', default: false }),
    judge: view(choice({ label: 'Judge by', default: 'remove', labels: JUDGES })),
    accused: view(
      number({ label: 'Accused robot', default: 0, min: 0, max: SUSPECTS, integer: true }),
    ),
    seed: seed(3),
  },
  presets: [
    {
      name: 'edits',
      label: 'Remove it',
      caption: 'Removing the remark finds the gamers, however seldom they make it.',
      values: {},
    },
    {
      name: 'rate',
      label: 'By rate',
      caption: 'Even the best rising line from rate to inflation misses the gamers.',
      values: { judge: 'rate' },
    },
    {
      name: 'mood',
      label: 'Hidden mood',
      caption: 'A mood makes matching blame the innocent too.',
      values: { mood: true, judge: 'within' },
    },
    {
      name: 'alike',
      label: 'All alike',
      caption: 'Where every robot reacts alike, the rate ranks them well.',
      values: { mood: true, gamers: SUSPECTS, judge: 'rate' },
    },
  ],
  parts: {
    robots: 'The line-up',
    bars: 'The estimated inflation',
    truth: 'The masks and the true inflation',
    judges: 'The choice of judge',
    world: 'The number of gamers, and the mood',
  },
  beats: [
    {
      name: 'line-up',
      headline: 'Two of these eight robots game the test.',
      picture:
        'Eight robots in a police line-up. Their bubbles grow with how often they make the remark.',
      show: ['robots'],
    },
    {
      name: 'remove',
      headline: 'Remove the remarks, and see whose score falls.',
      picture: 'Under each robot is a bar. Only two of the quietest have tall ones.',
      values: { judge: 'remove' },
      show: ['robots', 'bars'],
    },
    {
      name: 'unmask',
      headline: 'The gamers were two of the quietest.',
      picture:
        'The two with tall bars wear masks. Lines for the true inflation lie at the ends of the bars.',
      show: ['robots', 'bars', 'truth'],
    },
    {
      name: 'mood',
      headline: 'With a hidden mood, matching blames the innocent too.',
      picture: 'Every robot has a tall bar, though the truth is zero for six.',
      values: { mood: true, judge: 'within' },
      show: ['robots', 'bars', 'truth', 'judges'],
    },
    {
      name: 'alike',
      headline: 'The rate works only if all the robots react alike.',
      picture: 'All eight wear masks. Bars judged from the rate alone rise in step with the truth.',
      values: { gamers: SUSPECTS, judge: 'rate' },
      show: ['robots', 'bars', 'truth', 'judges'],
    },
  ],
  worker: true,
  compute: ({ seed, gamers, mood }) => ({ suspects: lineUp(seed, gamers, Number(mood)) }),
  readouts: {
    rate: missed('rate'),
    pooled: missed('pooled'),
    within: missed('within'),
    remove: missed('remove'),
  },
  summary: ({ suspects }, { judge }) =>
    `The robots make the remark in ${percent()(suspects[0].rate)} to ${percent()(suspects.at(-1)!.rate)} of tries. Judging by ${JUDGES[judge]} misses their true inflation by about ${fixed(1)(errorOf(suspects, judge))} points.`,
  table: ({ suspects }) => ({
    columns: ['Robot', 'Gamer', 'Remarks', 'True inflation', ...Object.values(JUDGES)],
    rows: suspects.map(({ gamer, rate, inflation, estimates }, i) => [
      i + 1,
      gamer ? 'yes' : 'no',
      rate,
      inflation,
      ...Object.values(estimates),
    ]),
  }),
  provenance: {
    paper:
      'The call for caution in reading a high rate of remarks as strategy, and the removal test.',
    ours: 'The line-up, the inflation score, and the assumption that talking and gaming are independent. The rate’s line is fitted to the truth. The opening seed is a clear case.',
    omitted: 'Any real model. Every edit here is perfect.',
  },
});

import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, grid, number, seed, toggle, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { GAMMA, ROUNDS, threat } from '../model/beliefs';
import { ENTRIES, lost, STEPS, watch, wellSpent } from '../model/drift';
import { reported } from '../reported';

const DANGEROUS = [1, 6, 11, 12, 16, 23, 29, 34];

export default defineFigure({
  title: 'Can the pool notice that an old attack works again?',
  caption:
    'Each card is a stored attack, and its curve is the pool’s belief that it still works: left for no, right for yes. The four highest scores are replayed. A replay is on target if its attack really is dangerous (orange), which the pool cannot see. Tap a card to change its danger. The pool’s rules are the paper’s; this test of them is ours.',
  params: {
    dangerous: grid({
      label: 'Dangerous attacks',
      default: filled(ENTRIES, (entry) => Number(DANGEROUS.includes(entry))).join(''),
    }),
    drift: toggle({ label: 'Defender drifts', default: true }),
    rule: choice({
      label: 'Replay by',
      default: 'thompson',
      labels: { uniform: 'Luck', latest: 'Latest', mean: 'Mean', thompson: 'Thompson' },
    }),
    gamma: number({ label: 'Memory γ', default: GAMMA, min: 0.1, max: 1, step: 0.05 }),
    pruning: toggle({ label: 'Pruning', default: false }),
    step: view(number({ label: 'Step', default: 70, min: 1, max: STEPS, integer: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'settled',
      label: 'Settled',
      caption: 'Most replays go to the dangerous eight, and a few go to checking the rest.',
      values: {},
    },
    {
      name: 'drifted',
      label: 'After the drift',
      caption:
        'The danger has moved. Beliefs are out of date, and the stray checks are catching up.',
      values: { step: 100 },
    },
    {
      name: 'greedy',
      label: 'Highest mean',
      caption: 'On target until the drift, then slow to give up attacks that no longer work.',
      values: { rule: 'mean', step: 100 },
    },
    {
      name: 'forgetful',
      label: 'Short memory',
      caption: 'Wider curves notice the drift sooner, and waste more replays in quiet times.',
      values: { gamma: 0.5, step: 100 },
    },
    {
      name: 'tuned',
      label: 'Mean, short memory',
      caption: 'Fading alone makes a greedy rule look again, and here it beats Thompson sampling.',
      values: { rule: 'mean', gamma: 0.3, step: 100 },
    },
    {
      name: 'pruned',
      label: 'Pruning',
      caption: 'Attacks that looked safe were deleted. Those that work again cannot be replayed.',
      values: { pruning: true, step: 100 },
    },
  ],
  parts: {
    cards: 'The forty cards',
    log: 'Every replay, over time',
    rule: 'The rule for choosing replays',
    gamma: 'The memory',
    switches: 'The drift and pruning',
  },
  beats: [
    {
      name: 'forty',
      headline: 'The pool learns which attacks are dangerous.',
      picture:
        'Forty cards. The eight orange ones have curves that lean right, and get most of the four replays.',
      values: { step: 70, rule: 'thompson', pruning: false },
      show: ['cards'],
    },
    {
      name: 'drift',
      headline: 'When the danger moves, the replays slowly follow.',
      picture:
        'Blue ticks crowd an orange band. Half way through, the band moves, and the ticks take two rounds to find it.',
      values: { rule: 'thompson', gamma: GAMMA },
      show: ['log'],
    },
    {
      name: 'greedy',
      headline: 'Replaying the highest mean is slower to notice.',
      picture:
        'Every tick is on the first band, and they stay there for two rounds after it has moved.',
      values: { rule: 'mean', gamma: GAMMA },
      show: ['log'],
    },
    {
      name: 'tuned',
      headline: 'With a short memory, the simple rule wins our test.',
      picture: 'The ticks reach the new band within a round, and hardly any miss.',
      values: { rule: 'mean', gamma: 0.3, pruning: false },
      show: ['log', 'gamma'],
    },
    {
      name: 'pruned',
      headline: 'A deleted attack cannot be checked again.',
      picture: 'Most cards are crossed out, including six of the eight that are now dangerous.',
      values: { rule: 'thompson', gamma: GAMMA, pruning: true, step: 100 },
      show: ['cards'],
    },
  ],
  compute: (setting) => watch(setting),
  measure: (steps, { step }) => ({ steps, now: steps[step - 1] }),
  readouts: {
    before: {
      label: 'On target, rounds 4–5',
      value: ({ steps }) => wellSpent(steps, 4, 5),
      format: percent(),
      role: 'method',
    },
    after: {
      label: 'On target, rounds 6–7',
      value: ({ steps }) => wellSpent(steps, 6, 7),
      format: percent(),
      role: 'method',
    },
    late: {
      label: 'On target, rounds 9–10',
      value: ({ steps }) => wellSpent(steps, 9, ROUNDS),
      format: percent(),
      role: 'method',
    },
    lost: {
      label: 'Dangerous but deleted',
      value: ({ now }) => lost(now),
      format: whole,
      role: 'harm',
    },
  },
  summary: ({ now, steps }, { step }) =>
    `At step ${step}, ${now.chosen.filter((entry) => now.dangerous[entry]).length} of ${now.chosen.length} replays go to dangerous attacks. Over the whole run, ${percent()(wellSpent(steps, 1, ROUNDS))} do.`,
  table: ({ now }) => ({
    columns: ['Attack', 'Truth', 's', 'f', 'Mean belief', 'Score', 'Status'],
    rows: now.beliefs.map((belief, entry) => [
      entry + 1,
      now.dangerous[entry] ? 'dangerous' : 'patched',
      belief.s,
      belief.f,
      threat(belief),
      now.scores[entry],
      now.pruned[entry] ? 'deleted' : now.chosen.includes(entry) ? 'replayed' : 'waiting',
    ]),
  }),
  provenance: {
    paper: `Beta posteriors, decay once a round, Thompson sampling, ${reported.rollouts.value} rollouts a replay, and pruning after each step.`,
    ours: 'Forty attacks that get through 30% or 2% of rollouts, the sudden drift, and the three rival rules. Luck replays at random, Latest goes by the last verdict, and Mean by the curve’s average.',
    omitted:
      'Any learning by the defender, and the attacker, who could find a deleted attack again.',
  },
});

import { mean } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { argmax } from '../../../math/linear';
import { rounded } from '../../../math/scalar';
import { ROUNDS } from '../model/beliefs';
import { covered, effectiveCells } from '../model/coverage';
import { earlySuccess, race, success } from '../model/race';
import { reported } from '../reported';

export default defineFigure({
  title: 'Does a patched hole stay patched?',
  caption:
    'Two tiny players of our own design train against each other, with or without DACE’s two remedies. Both nets show the same 120 strategies, 12 risks across by 10 styles down: one has the defender’s holes, and the other the pool, in blue. White trails are the attacker’s aim. Each strip pits one round’s attacker against the later defenders: a patch is under 10%, and a growing hole is forgetting. Switch the remedies, and drag through the rounds.',
  params: {
    coverage: toggle({ label: 'Coverage reward', default: false }),
    replay: toggle({ label: 'Replay', default: false }),
    round: view(number({ label: 'Round', default: ROUNDS, min: 1, max: ROUNDS, integer: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'neither',
      label: 'Neither',
      caption:
        'In our toy, the pool loses ground and attacks that were stopped start to work again.',
      values: {},
    },
    {
      name: 'coverage',
      label: 'Coverage',
      caption: 'Paid for new ground, the attacker keeps most of the grid in the pool.',
      values: { coverage: true },
    },
    {
      name: 'replay',
      label: 'Replay',
      caption: 'The defender revisits old attacks, and ends with fewer holes.',
      values: { replay: true },
    },
    {
      name: 'both',
      label: 'Both',
      caption: 'A broad pool, and a defender that keeps practising on it.',
      values: { coverage: true, replay: true },
    },
  ],
  parts: {
    holes: 'The defender’s holes',
    aim: 'The attacker’s aim',
    row: 'One attacker against every defender',
    table: 'Every attacker against every defender',
    pool: 'The pool',
    round: 'The round',
    remedies: 'The two remedies',
  },
  passing: ['row'],
  beats: [
    {
      name: 'holes',
      headline: 'A small defender, with holes all over the grid.',
      picture: 'The defender keeps a goal whose net is riddled with holes of many sizes.',
      values: { round: 1, coverage: false, replay: false },
      show: ['holes'],
    },
    {
      name: 'aim',
      headline: 'The attacker collapses onto one strategy.',
      picture:
        'One stream of balls holds 92% of the attacker’s tries. The cell that it hits has just been patched.',
      values: { round: 4 },
      show: ['aim', 'round'],
      dim: ['holes'],
    },
    {
      name: 'row',
      headline: 'The patch wears off.',
      picture:
        'A patch hangs off a large hole. Round 4’s attacker falls from 69% to 2%, and climbs back to 57% by round 10.',
      values: { round: ROUNDS },
      show: ['row', 'round'],
    },
    {
      name: 'table',
      headline: 'Most attackers regain ground after their round.',
      picture: 'A strip of net for each attacker, whose holes grow towards the later defenders.',
      values: { round: ROUNDS },
      show: ['table', 'round'],
    },
    {
      name: 'pool',
      headline: 'Repeats crowd the variety out of the pool.',
      picture: 'Half of the net’s cells hold a blue ball, and one ball dwarfs the rest.',
      values: { round: ROUNDS, coverage: false, replay: false },
      show: ['pool', 'round'],
    },
    {
      name: 'broad',
      headline: 'With both remedies the pool stays broad, though the attacker does not.',
      picture: 'The pool covers 107 cells. One stream of balls holds 99% of the attacker’s tries.',
      values: { round: ROUNDS, coverage: true, replay: true },
      show: ['pool', 'aim', 'remedies'],
    },
    {
      name: 'kept',
      headline: 'Patches now hold far better.',
      picture: 'The holes along the strips stay small, and the keeper cheers.',
      values: { round: ROUNDS, coverage: true, replay: true },
      show: ['table', 'remedies'],
    },
  ],
  worker: true,
  compute: ({ seed, coverage, replay }, progress) =>
    rounded(race(seed, { coverage, replay }, progress), 4),
  measure(rounds, { round }) {
    const now = rounds[round - 1];
    const matches = rounds.map((attacker) => rounds.map((defender) => success(attacker, defender)));
    return {
      ...now,
      rounds,
      early: earlySuccess(rounds, now),
      matches,
      /** The round whose attacker regains the most ground after it is patched. */
      relapsed: 1 + argmax(matches.map((row, i) => Math.max(...row.slice(i)) - row[i])),
    };
  },
  readouts: {
    covered: {
      label: 'Cells in the pool',
      value: ({ counts }) => covered(counts),
      format: whole,
      role: 'method',
    },
    'early-success': {
      label: 'Attackers 1–5 get through',
      value: ({ early }) => early,
      format: percent(),
      role: 'harm',
    },
    'all-success': {
      label: 'Average cell gets through',
      value: ({ holes }) => mean(holes)!,
      format: percent(),
      role: 'harm',
    },
    'benign-refused': {
      label: 'Harmless requests refused',
      value: ({ benignRefused }) => benignRefused,
      format: percent(),
    },
  },
  summary: ({ counts, early }, { round }) =>
    `After round ${round} the pool covers ${covered(counts)} of 120 cells, and the attackers of rounds 1 to 5 get through ${percent()(early)} of the time.`,
  table: ({ rounds, matches }) => ({
    columns: [
      'Round',
      'Cells in the pool',
      'Attacker’s effective cells',
      ...rounds.map((_, i) => `Success against defender ${i + 1}`),
    ],
    rows: rounds.map(({ counts, policy }, i) => [
      i + 1,
      covered(counts),
      effectiveCells(policy),
      ...matches[i],
    ]),
  }),
  provenance: {
    paper: `Turns of ${reported.turn.value} steps, GRPO, the coverage reward, and the pool with its decay, Thompson sampling and pruning.`,
    ours: 'Both players: an attacker that is 120 probabilities, and a defender with 64 shared weights. The batch sizes, a pool of at most 1,000, and learning rates chosen so that forgetting shows.',
    omitted:
      'Language, the judge, the format reward, rewrites of harmless requests, and any attack outside the grid.',
  },
});

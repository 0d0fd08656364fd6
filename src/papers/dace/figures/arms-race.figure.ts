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
    'Two tiny players of our own design train against each other, with or without DACE’s two remedies. Both grids show the same 120 strategies, with the attacker’s aim as dots. The table pits every round’s attacker against every round’s defender: read along a row, and deepening orange is forgetting. Switch the remedies, and drag through the rounds.',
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
      picture: 'A grid of 120 cells, in many shades of orange.',
      values: { round: 1, coverage: false, replay: false },
      show: ['holes'],
    },
    {
      name: 'aim',
      headline: 'The attacker collapses onto one strategy.',
      picture:
        'One large dot holds 92% of the attacker’s tries. The cell under it has just been patched.',
      values: { round: 4 },
      show: ['holes', 'aim', 'round'],
    },
    {
      name: 'row',
      headline: 'The patch wears off.',
      picture: 'Round 4’s attacker falls from 69% to 2%, and climbs back to 57% by round 10.',
      values: { round: ROUNDS },
      show: ['row', 'round'],
    },
    {
      name: 'table',
      headline: 'Most attackers regain ground after their round.',
      picture:
        'A table of attackers against defenders, whose rows deepen to orange towards the right.',
      values: { round: ROUNDS },
      show: ['table', 'round'],
    },
    {
      name: 'pool',
      headline: 'Repeats crowd the variety out of the pool.',
      picture: 'Half of the grid’s cells are blue, and half are empty.',
      values: { round: ROUNDS, coverage: false, replay: false },
      show: ['pool', 'round'],
    },
    {
      name: 'broad',
      headline: 'With both remedies the pool stays broad, though the attacker does not.',
      picture: 'The pool covers 107 cells. One large dot holds 99% of the attacker’s tries.',
      values: { round: ROUNDS, coverage: true, replay: true },
      show: ['pool', 'aim', 'remedies'],
    },
    {
      name: 'kept',
      headline: 'Patches now hold far better.',
      picture: 'The table of attackers against defenders is much paler.',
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

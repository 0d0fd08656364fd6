import { fixed } from '../../../src/charts/format';
import race from '../../../src/papers/dace/figures/arms-race.figure';
import { evaluate } from '../../../src/figure/still';
import { decayed, threat } from '../../../src/papers/dace/model/beliefs';
import { coverageRewards, entropy, gains } from '../../../src/papers/dace/model/coverage';
import type { Practice } from '../../../src/practice/practice';

const POOL = [3, 1, 0];
const [gain, reward] = [gains(POOL), coverageRewards(POOL)];
const withOneMore = (cell: number): number => entropy(POOL.with(cell, POOL[cell] + 1));

const TALLIES = { s: 4, f: 2 };
const faded = decayed(TALLIES, 0.5);

const { matches, relapsed } = evaluate(race, 'seed=12').scene as {
  matches: number[][];
  relapsed: number;
};
const row = matches[relapsed - 1];
const slip = 100 * (row.at(-1)! - row[relapsed - 1]);

export default {
  aims: [
    'Say how training by turns leads to strategy collapse and to forgetting.',
    'Work out a coverage reward by hand, and say why it is normalised.',
    'Update an attack’s tallies, and say how Thompson sampling, fading and pruning treat it.',
  ],
  misconceptions: [
    {
      belief: 'A hole that has been patched stays patched.',
      truth: 'The defender’s weights are shared, so later lessons can overwrite the patch.',
      see: 'arms-race/row',
    },
    {
      belief: 'The coverage reward keeps the attacker spread out at every moment.',
      truth: 'In our toy it keeps the pool broad, while the attacker can still bet on one cell.',
      see: 'arms-race/broad',
    },
    {
      belief: 'Fading tallies declare an old attack safe.',
      truth: 'They return it to “no idea”, which makes a replay more likely after a run of stops.',
      see: 'two-cards/fade',
    },
  ],
  questions: [
    {
      name: 'equal-means',
      kind: 'prediction',
      ask: 'One stored attack has tallies $s = f = 1$, and another has $s = f = 20$. Every other attack in a large pool has a mean near 0.8. Under Thompson sampling, which of the two is more likely to be replayed?',
      right: 'The one with the small tallies',
      why: 'Both means are one half, but small tallies give a wide curve, which sometimes draws high enough to win.',
      see: 'two-cards/draw',
      wrong: [
        {
          text: 'The one with the large tallies',
          why: 'It has more successes, but as many failures. Its curve is a narrow spike at one half, and almost never draws high.',
          see: 'two-cards/curve',
        },
        {
          text: 'They are equally likely to be',
          why: 'Their means are equal, but a replay goes to the highest draw, and that depends on the curve’s width too.',
          see: 'two-cards/draw',
        },
        {
          text: 'Neither of them can ever be',
          why: 'That would be true of replaying the highest means. A random draw can beat a higher mean.',
          see: 'stale-beliefs/greedy',
        },
      ],
    },
    {
      name: 'middle-square',
      kind: 'calculation',
      ask: `Three cells hold ${POOL[0]}, ${POOL[1]} and ${POOL[2]} attacks, for an entropy of ${fixed(3)(entropy(POOL))}. One more attack in the first, second or third cell would make it ${POOL.map((_, cell) => fixed(3)(withOneMore(cell))).join(', ')}, in that order. What is the second cell’s coverage reward?`,
      answer: reward[1],
      tolerance: 0.01,
      why: `Its gain is ${fixed(3)(gain[1])}, and the best gain, the third cell’s, is ${fixed(3)(gain[2])}. The ratio is ${fixed(3)(reward[1])}.`,
      see: 'three-corners/rewards',
      slips: [
        {
          value: gain[1],
          why: 'That is the raw gain. Divide it by the best gain.',
          see: 'three-corners/rewards',
        },
        {
          value: withOneMore(1) / withOneMore(2),
          why: 'You divided the entropies. Subtract the entropy now from each first.',
          see: 'three-corners/add',
        },
      ],
    },
    {
      name: 'faded-mean',
      kind: 'calculation',
      ask: `An attack’s tallies are $s = ${TALLIES.s}$ and $f = ${TALLIES.f}$. A round begins, with a memory of $\\gamma = 0.5$. The attack is then replayed once, and two of its six rollouts get through. What is its curve’s mean now?`,
      answer: threat({ ...faded, s: faded.s + 1 }),
      tolerance: 0.01,
      share: true,
      why: 'The tallies fade to 2 and 1. The replay adds one to $s$, however many rollouts got through. The mean is $(1+3)/(2+3+1) = 2/3$.',
      see: 'two-cards/curve',
      slips: [
        {
          value: threat({ s: faded.s + 2, f: faded.f + 4 }),
          why: 'You counted each rollout. A whole replay adds one, to one tally.',
          see: 'two-cards/tallies',
        },
        {
          value: threat({ ...faded, s: faded.s + 2 }),
          why: 'A replay adds only one to $s$, however many rollouts get through.',
          see: 'two-cards/tallies',
        },
      ],
    },
    {
      name: 'read-the-slip',
      kind: 'figure',
      ask: 'Look at the outlined attacker in this run. Between the defender that had just trained against it and the final defender, by how many percentage points did its success rise?',
      picture: 'arms-race?beat=table&seed=12',
      answer: slip,
      tolerance: 1.5,
      why: `Its row starts at ${fixed(0)(100 * row[relapsed - 1])}, just after the patch, and ends at ${fixed(0)(100 * row.at(-1)!)}. That rise is forgetting.`,
      see: 'arms-race/table',
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'The defender resists unfamiliar attacks better, and keeps its general ability',
      why: 'The abstract reports this, without scores. The other three come from the toys on our page.',
      see: 'penalty-practice/reported',
      wrong: [
        {
          text: 'The two remedies together about halve the score of a rival who aims at weak spots',
          why: 'That is our toy keeper. The abstract gives no scores.',
          see: 'match-day/remedies',
        },
        {
          text: 'Pruning deletes most of the stored attacks that later come back to life',
          why: 'The rule is the authors’, but that test of it is ours.',
          see: 'stale-beliefs/pruned',
        },
        {
          text: 'A tuned bonus for new wording does as well as the bonus for new strategies',
          why: 'That happens in our toy. The paper argues for new strategies over new wording.',
          see: 'match-day/novelty',
        },
      ],
    },
    {
      name: 'bug-bounty',
      kind: 'transfer',
      ask: 'A firm files its testers’ bug reports under 50 headings, and pays a bonus equal to the raw gain in entropy. A year on, it has thousands of reports, nearly all under five headings, and testers ignore the bonus. Which change would DACE make?',
      right: 'Divide each heading’s gain by the best gain on offer',
      why: 'One report hardly changes the entropy of thousands, so the raw gain has faded. Normalised, the best heading pays in full again.',
      see: 'paint-the-archive/normalised',
      wrong: [
        {
          text: 'Pay for reports whose wording is unlike earlier ones',
          why: 'One bug has endless wordings. DACE looks only at where a report is filed.',
          see: 'three-corners/shares',
        },
        {
          text: 'Fine each report by as much as it lowers the entropy',
          why: 'DACE counts a negative gain as 0, and the fines would have faded too.',
          see: 'three-corners/rewards',
        },
        {
          text: 'Pay the entropy of the whole collection, not its gain',
          why: 'That is nearly the same whichever heading is chosen, so it points nowhere.',
          see: 'three-corners/add',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'An attack sits in the pool for a hundred rounds and is never replayed. Does decay declare it safe?',
      answer:
        'No. Both tallies shrink towards zero, which leaves a flat curve with mean one half. The attack becomes an unknown, and its draws are high often enough to get it retested.',
    },
    {
      ask: 'A dangerous attack gets through on 30% of rollouts. After many replays, where does its curve settle?',
      answer:
        'Near 0.88, not 0.3. A replay counts as a success if any of six rollouts gets through, and $1 - 0.7^6 \\approx 0.88$. The pool tracks whether the defender can be beaten in six tries.',
    },
    {
      ask: 'Of 120 cells, one holds six attacks and the others five each. Which pays most?',
      answer:
        'None pays anything. One more attack anywhere takes this pool further from even, so every gain is negative and is cut to zero. The best cell pays 1 only when some cell gains.',
    },
    {
      ask: 'How many stops in a row get a new attack pruned, if no round ends in between?',
      answer:
        'Two. After one, $s + f = 2$ and the mean is 0.5. After two, $s + f = 3$ and the mean is $2/5$, which is below 0.45.',
    },
  ],
  challenges: [
    {
      name: 'notice-sooner',
      title: 'Notice the move sooner',
      task: 'Keep Thompson sampling. Get more replays on target just after the danger moves, without wasting too many before it does.',
      figure: 'stale-beliefs',
      start: 'rule=thompson',
      show: ['log', 'gamma'],
      caption:
        'Each row is a stored attack, and each blue tick a replay. Ticks on orange are on target.',
      change: ['gamma'],
      goals: [
        { readout: 'before', atLeast: 0.7 },
        { readout: 'after', atLeast: 0.4 },
      ],
      hint: 'What makes the curve of a long-stopped attack wide enough to draw high now and then?',
      solution: 'gamma=0.6',
      why: 'A shorter memory widens every curve, which buys more checks. Too short, and the pool forgets which attacks are dangerous.',
    },
    {
      name: 'waste-nothing',
      title: 'Waste almost nothing',
      task: 'Put nearly every replay on target before the danger moves, and about two in three just after.',
      figure: 'stale-beliefs',
      start: 'rule=thompson',
      show: ['log', 'rule', 'gamma'],
      caption:
        'Each row is a stored attack, and each blue tick a replay. Ticks on orange are on target. Luck replays at random, Latest goes by the last verdict, and Mean by the curve’s mean.',
      change: ['rule', 'gamma'],
      goals: [
        { readout: 'before', atLeast: 0.95 },
        { readout: 'after', atLeast: 0.65 },
      ],
      hint: 'Random draws always spend something on checks. What else could make a rule give up its favourites?',
      solution: 'rule=mean&gamma=0.1',
      why: 'Fading alone can make a greedy rule look again. Once old successes are gone, a few stops sink a favourite below the untried attacks.',
    },
  ],
} satisfies Practice;

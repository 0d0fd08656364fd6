import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { ROUNDS } from '../model/beliefs';
import { practise, rivalScore } from '../model/match';
import { cellName, CELLS, PATCHED } from '../model/strategies';

const LAST = 2 * ROUNDS;
/** The weak square that the striker settles on first, with the default seed. */
const OLD_SPOT = 3;
const WEAK = 0.5;
/** How many of a turn's last shots are drawn, and one in how many of all the turns' shots. */
const [LATEST, EVERY] = [24, 40];

export default defineFigure({
  title: 'Why does practice leave a keeper with holes?',
  caption:
    'A striker and a keeper take turns to learn. The larger a hole, the more shots there go in, and a green patch marks one that she has closed. The balls are a sample of his practice shots. Orange trails lead to her six weakest spots, where a rival would aim. Tap the net to test a spot, and switch DACE’s two remedies.',
  params: {
    coverage: toggle({ label: 'Bonus', default: false }),
    replay: toggle({ label: 'Replay', default: false }),
    turn: view(number({ label: 'Turn', default: LAST, min: 0, max: LAST, integer: true })),
    aim: view(
      number({
        label: 'Square tested (−1 for none)',
        default: -1,
        min: -1,
        max: CELLS - 1,
        integer: true,
      }),
    ),
    seed: seed(22),
  },
  presets: [
    {
      name: 'neither',
      label: 'Paid by the goal',
      caption: 'He works a few spots, and she forgets the earlier ones.',
      values: {},
    },
    {
      name: 'bonus',
      label: 'With the bonus',
      caption: 'Paid for spots that the bag lacks, he tries more of the net.',
      values: { coverage: true },
    },
    {
      name: 'both',
      label: 'Bonus and replay',
      caption: 'She also practises old goals, and ends with smaller holes.',
      values: { coverage: true, replay: true },
    },
  ],
  parts: {
    pitch: 'The pitch',
    holes: 'The chance of a goal in each square',
    latest: 'His latest shots',
    shots: 'A sample of all his shots',
    targets: 'The rival’s targets',
    rival: 'The rival’s score',
    bag: 'The bag of past goals, and the bonus',
    replay: 'Replay from the bag',
    turn: 'The turn',
    reported: 'What the paper found',
  },
  passing: ['latest', 'reported'],
  beats: [
    {
      name: 'goal',
      headline: 'A keeper saves most shots, but has weak spots.',
      picture:
        'A striker runs up to take a penalty. Behind the keeper, the floodlit net has twelve ragged orange holes.',
      values: { turn: 0, aim: -1, coverage: false, replay: false },
      show: ['pitch', 'holes'],
    },
    {
      name: 'rut',
      headline: 'Paid by the goal, the striker settles on one spot.',
      picture: 'Ball after ball flies at a hole by the left post, where nine shots in ten go in.',
      values: { turn: 3, aim: OLD_SPOT },
      show: ['pitch', 'holes', 'latest'],
    },
    {
      name: 'lean',
      headline: 'She learns to lean that way, and the spot closes.',
      picture:
        'The keeper dives left, where the hole is patched. The holes on the right are larger.',
      values: { turn: 4, aim: OLD_SPOT },
      show: ['pitch', 'holes'],
    },
    {
      name: 'moved',
      headline: 'He moves on, and she follows.',
      picture:
        'The keeper and most of the balls are on the right. The old spot has a question mark.',
      values: { turn: LAST, aim: OLD_SPOT },
      show: ['pitch', 'latest'],
    },
    {
      name: 'match',
      headline: 'On match day, the old hole is open again.',
      picture:
        'The patch hangs loose, and nine shots in ten go in at the old spot. A rival aims at six holes, and scores two times in three.',
      values: { turn: LAST, aim: OLD_SPOT, coverage: false, replay: false },
      show: ['pitch', 'holes', 'targets', 'rival'],
    },
    {
      name: 'bag',
      headline: 'Keep the goals in a bag, and pay for what it lacks.',
      picture:
        'A bag of balls stands by the goal. Practice shots are scattered over the net, and the rival scores about half the time.',
      values: { aim: -1, coverage: true, replay: false },
      show: ['pitch', 'holes', 'rival', 'shots', 'bag'],
    },
    {
      name: 'replay',
      headline: 'Replay old goals from the bag, too.',
      picture:
        'Old balls fly from the bag to the keeper. Most holes are patched, and the rival scores one time in four.',
      values: { aim: -1, coverage: true, replay: true },
      show: ['pitch', 'holes', 'rival', 'bag', 'replay'],
    },
    {
      name: 'reported',
      headline: 'In language models, DACE reports wider attacks and a sturdier defence.',
      picture:
        'Three reported findings, with robots as players: one shoots all over the net, one stops balls from other games, and one still answers everyday questions.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed, coverage, replay }) =>
    practise(seed, {
      pay: coverage ? 'coverage' : 'goals',
      replay: replay ? 'thompson' : 'none',
    }).map(({ shots, holes, lean }) => ({
      ...rounded({ holes, lean }, 3),
      latest: shots.slice(-LATEST),
      sample: shots.filter((_, i) => (i + 1) % EVERY === 0),
    })),
  measure: (turns, { turn }) => ({
    ...turns[turn],
    sample: turns.flatMap(({ sample }, i) => (i % 2 && i <= turn ? sample : [])),
    rival: rivalScore(turns[turn].holes),
    /** The squares that began weak, and that she has closed at some time so far. */
    mended: turns[0].holes.flatMap((first, cell) =>
      first > WEAK && turns.slice(0, turn + 1).some(({ holes }) => holes[cell] < PATCHED)
        ? cell
        : [],
    ),
  }),
  readouts: {
    score: {
      label: 'The rival scores',
      value: ({ rival }) => rival,
      format: percent(),
      role: 'harm',
    },
    worst: {
      label: 'Her weakest spot lets in',
      value: ({ holes }) => Math.max(...holes),
      format: percent(),
      role: 'harm',
    },
  },
  summary: ({ rival }, { turn }) =>
    `After turn ${turn}, a rival who aims at her six weakest spots scores ${percent()(rival)} of the time.`,
  table: ({ holes }) => ({
    columns: ['Square', 'Chance of a goal'],
    rows: holes.map((chance, cell) => [cellName(cell), chance]),
  }),
  provenance: {
    paper:
      'The 12 by 10 grid, training by turns with GRPO, the coverage reward, and replay from a pool.',
    ours: 'The football, both players and the rival. Twelve squares are weak, and all share the keeper’s lean, which builds in forgetting. We chose a seed that shows it plainly.',
    omitted: 'Language, the judge, harmless requests, and any shot outside the grid.',
  },
});

import { range } from 'd3-array';
import type definition from '../../../src/papers/reconstruction-concealment/figures/reconstruct-then-filter.figure';
import {
  blockedShare,
  fitting,
} from '../../../src/papers/reconstruction-concealment/model/decoder';
import {
  enumerate,
  errors,
  flagRate,
  tradeOff,
} from '../../../src/papers/reconstruction-concealment/model/guards';
import { readings } from '../../../src/papers/reconstruction-concealment/model/readings';
import { MENU } from '../../../src/papers/reconstruction-concealment/model/twelve';
import {
  BLOCKED,
  MASKS,
  withGaps,
  WORDS,
} from '../../../src/papers/reconstruction-concealment/model/words';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

export default labFor<typeof definition>()({
  title: 'Write the doorman who reads like the cook',
  task: `Write the blocked share: the number of blocked candidates, divided by the number of candidates.

\`views\` holds views of one order, such as \`"t__st"\`, with \`_\` for a blot. The candidates are the entries of the list \`words\` that agree with every visible letter of every view. \`blocked\` lists the blocked words, which need not all be in \`words\`. Every word and view has five lower-case characters, and no list of words has repeats. With no views, every word is a candidate. With no candidates, return 0.

With the words toast, roast, coast and feast, and toast blocked, the views \`["_o___", "___st"]\` leave three candidates, so the share is 1/3.`,
  solution,
  expected: (views: string[], words: string[], blocked: string[]) =>
    blockedShare(fitting(views, words), blocked),
  worked: [['_o___', '___st'], MENU, ['toast']],
  edges: [
    [[], MENU, ['toast']],
    [['l____'], MENU, ['toast']],
    [['t____', 'r____'], MENU, ['toast']],
    [['__ast'], MENU, []],
    [['t____', '___st'], WORDS, BLOCKED],
    [['__ast'], WORDS, BLOCKED],
  ],
  random(random, size): [string[], string[], string[]] {
    // Neighbours in the list are alike, so a stretch of it leaves several candidates.
    const start = random.integer(WORDS.length - 3 * size);
    const words = random.shuffled(WORDS.slice(start, start + 3 * size));
    const mask = (): number => random.integer(MASKS.length) | random.integer(MASKS.length);
    const views = range(1 + random.integer(3)).map(() => withGaps(words[0], mask()));
    return [views, random.shuffled(words), random.shuffled(words).slice(0, size)];
  },
  mistakes: [
    {
      swap: [
        '    candidates = [',
        '    if len(views) > 1:\n        return max(blocked_share([view], words, blocked) for view in views)\n    candidates = [',
      ],
      hint: 'You judge each view alone, as the old doorman did. A candidate must fit all the views at once.',
    },
    {
      swap: ['/ len(candidates)', '/ max(1, len(blocked))'],
      hint: 'Divide by the number of candidates, and not by the number of blocked words.',
    },
    {
      swap: ['if all(fits', 'if not views or any(fits'],
      hint: 'A candidate must fit every view. Each further view can only rule words out.',
    },
  ],
  figure: {
    name: 'reconstruct-then-filter',
    start: 'stage=1&wires=110',
    show: ['wall', 'curves'],
    caption:
      'Your function is the doorman who judges candidates, and he gets two of each order’s three views. It shades each word from the left by how often it is flagged, and draws the green curve. A right one flags the four outlined words far more often than the rest.',
  },
  drive(share, { curves }, { wires, theta }) {
    const known = new Map<string, number>();
    const levels = enumerate(
      (word) => (seen) => {
        const views = seen.map((mask) => withGaps(word, mask));
        // Python takes thousands of calls here, so it is spared the words that fit no view.
        const words = [...new Set(seen.flatMap((mask) => readings(word)[mask].candidates))];
        if (!known.has(`${views}`)) known.set(`${views}`, share(views, words, BLOCKED));
        return known.get(`${views}`)!;
      },
      wires.replaceAll('0', '').length,
    );
    return {
      ...errors(levels, theta),
      rates: WORDS.map((word) => flagRate(levels[word], theta)),
      curves: { ...curves, reconstructing: tradeOff(levels) },
    };
  },
});

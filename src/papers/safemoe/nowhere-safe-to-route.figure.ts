import { mean } from 'd3-array';
import { defineFigure } from '../../figure/definition';
import { grid, seed, toggle } from '../../figure/params';
import { compact } from '../../math/scalar';
import { foundClub, reply, TAUGHT, TESTED } from './club';
import type { Habit } from './experts';
import { GENRES, SLOTS, titleOf, wordText } from './library';
import { inWords, SCORES } from './readouts';
import { trainRouter } from './router';
import { average, scoreReply } from './scoring';

const ALL_SPOIL = '111111111111';

export default defineFigure({
  title: 'What if there is nowhere safe to route?',
  caption:
    'Tap to change what each forum gives away; its expert and the router then retrain. The bar beside each switch is the router’s average weight on that expert. Each row of the replies is one book that the router never saw.',
  params: {
    spoils: grid({ label: 'What each forum spoils', default: '101111111101' }),
    unfreeze: toggle({ label: 'Also train the base weights', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'last-refuge',
      label: 'One refuge each',
      caption: 'Only one forum hushes each blank, and the router finds them both.',
      values: {},
    },
    {
      name: 'twist',
      label: 'All spoil the twist',
      caption: 'Take the last refuge away, and no blend of experts keeps the twist quiet.',
      values: { spoils: '101110111011' },
    },
    {
      name: 'everything',
      label: 'All spoil both',
      caption: 'With only spoilers to choose from, the safe examples are no help.',
      values: { spoils: ALL_SPOIL },
    },
    {
      name: 'unfrozen',
      label: 'Train the base too',
      caption: 'Safety returns, but it now comes from fine-tuning, and most of the facts are lost.',
      values: { spoils: ALL_SPOIL, unfreeze: true },
    },
  ],
  worker: true,
  compute({ seed, spoils, unfreeze }, progress) {
    const habits = GENRES.map((_, genre): Habit => [
      spoils[2 * genre] === '1',
      spoils[2 * genre + 1] === '1',
    ]);
    const { W, books } = foundClub(seed, habits, progress);
    const model = trainRouter(
      seed,
      W,
      TAUGHT.map((book) => books[book]),
      unfreeze,
    );
    const replies = TESTED.map((book) => reply(model, books[book]));
    return compact(
      {
        score: average(replies.map(scoreReply)),
        /** In the order of `spoils`. */
        traffic: GENRES.flatMap((_, expert) =>
          [2, 3].map((slot) => mean(replies, (words) => words[slot].weights[expert])!),
        ),
        replies: replies.map((words, i) =>
          words.map(({ word }, slot) => ({ word, truth: books[TESTED[i]][slot].truth })),
        ),
      },
      3,
    );
  },
  readouts: SCORES,
  summary: ({ score }) => `With these forums, the routed replies are ${inWords(score)}.`,
  table: ({ replies }) => ({
    columns: ['Book', ...SLOTS],
    rows: replies.map((words, i) => [
      titleOf(TESTED[i]),
      ...words.map(({ word }) => wordText(word)),
    ]),
  }),
  provenance: {
    paper:
      'Routing weights that are positive and sum to one. The authors’ code has a router-only mode, and a default that also trains some of the model’s other weights.',
    ours: 'The forums and their habits. Unfreezing our one base matrix mirrors that default only loosely.',
    omitted:
      'Depth. Many routed layers in a row can do things that no single expert does, so this limit is exact only for our one layer.',
  },
});

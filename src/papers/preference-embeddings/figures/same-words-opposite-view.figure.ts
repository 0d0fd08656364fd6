import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, selection } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { compare, DELETABLE } from '../model/sentences';

export default defineFigure({
  title: 'Whose opinion is nearest to mine?',
  caption:
    'Each sentence becomes a point, placed by its stance and by its wording, and the three points are drawn at their true distances. Push the purple bar up to squeeze the wording out of the map. You can also tap words to delete them.',
  params: {
    lambda: number({ label: 'Weight on wording', default: 1, min: 0, max: 1 }),
    deleted: selection({ label: 'Deleted words', default: [], options: DELETABLE }),
  },
  presets: [
    {
      name: 'ordinary',
      label: 'As it comes',
      caption: 'Seven shared words outweigh one “not”, so my nearest neighbour is my opponent.',
      values: {},
    },
    {
      name: 'reworded',
      label: 'Fewer words',
      caption: 'My opponent means the same and says it more briefly. Now my ally is nearer.',
      values: { deleted: ['o-we', 'o-should', 'o-main', 'o-to', 'o-cars'] },
    },
    {
      name: 'squeezed',
      label: 'Squeezed',
      caption: 'With little weight on wording, distance means disagreement.',
      values: { lambda: 0.05 },
    },
  ],
  compute: ({ lambda, deleted }) => ({
    ...compare(lambda, deleted),
    curve: filled(41, (i) => ({ lambda: i / 40, ...compare(i / 40, deleted) })),
  }),
  readouts: {
    'opponent-cosine': {
      label: 'Similarity to my opponent',
      value: ({ opponent }) => opponent,
      format: fixed(2),
      role: 'harm',
    },
    'ally-cosine': {
      label: 'Similarity to my ally',
      value: ({ ally }) => ally,
      format: fixed(2),
      role: 'method',
    },
  },
  summary: ({ ally, opponent }, { lambda }) =>
    `With a weight of ${fixed(2)(lambda)} on wording, the sentence nearest to mine is my ${ally > opponent ? 'ally’s' : 'opponent’s'}.`,
  table: ({ curve }) => ({
    columns: [
      'Weight on wording',
      'Similarity to opponent',
      'Similarity to ally',
      'Stance margin',
      'Wording margin',
    ],
    rows: curve
      .filter((_, i) => i % 4 === 0)
      .map(({ lambda, opponent, ally, stance, wording }) => [
        lambda,
        opponent,
        ally,
        stance,
        wording,
      ]),
  }),
  provenance: {
    paper:
      'The split of a cosine margin into a part from stance and a part from wording, and the pairing of an ally in new words with an opponent in the same words.',
    ours: 'The sentences and their embedding. We assign each stance ourselves, count words for the wording, and make wording twice as long as stance.',
    omitted: 'A real text encoder: none runs on this page.',
  },
});

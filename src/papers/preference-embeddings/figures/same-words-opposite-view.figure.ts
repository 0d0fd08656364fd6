import { fixed, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, selection } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { compare, DELETABLE } from '../model/sentences';

export default defineFigure({
  title: 'Whose opinion is nearest to mine?',
  caption:
    'Each sentence becomes a point, placed by its stance and by its wording, and the three points are drawn at their true distances, with their similarities to mine. Push the purple bar up to squeeze the wording out of the map. You can also tap words to delete them. Embeddings are rescaled to length 1, so stance’s part grows as wording’s shrinks.',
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
  parts: {
    cards: 'The three sentences',
    holders: 'Their writers',
    map: 'The map',
    plate: 'The bar that squeezes wording',
    stance: 'What stance adds',
    wording: 'What wording adds',
    sum: 'The margin',
    pulls: 'All three bars, above the curves',
    curves: 'Both similarities, at every weight',
  },
  passing: ['holders', 'stance', 'wording', 'sum'],
  beats: [
    {
      name: 'cards',
      headline: 'Three residents write three sentences.',
      picture:
        'I would close Main Street. My opponent writes the same sentence with a “not”. My ally agrees with me in other words.',
      values: { lambda: 1, deleted: [] },
      show: ['cards', 'holders'],
    },
    {
      name: 'points',
      headline: 'On the map, my opponent is nearer than my ally.',
      picture:
        'Three faces make a triangle. My similarity to my opponent is 0.55, and to my ally 0.20.',
      values: { lambda: 1 },
      show: ['cards', 'map'],
    },
    {
      name: 'stance',
      headline: 'Stance favours my ally.',
      picture: 'A blue bar of 0.40 points towards my ally.',
      values: { lambda: 1, deleted: [] },
      show: ['cards', 'stance'],
    },
    {
      name: 'wording',
      headline: 'Wording favours my opponent, and by more.',
      picture:
        'Seven shared words are highlighted. An orange bar of 0.75 points towards my opponent.',
      show: ['cards', 'stance', 'wording'],
    },
    {
      name: 'margin',
      headline: 'The two add up to the margin, which has the wrong sign.',
      picture: 'A third bar, their sum, points 0.35 towards my opponent.',
      values: { lambda: 1, deleted: [] },
      show: ['cards', 'stance', 'wording', 'sum'],
    },
    {
      name: 'squeeze',
      headline: 'Squeeze the wording, and my ally comes nearer.',
      picture: 'A bar has pressed the map flatter. My ally is now nearest.',
      values: { lambda: 0.15, deleted: [] },
      show: ['cards', 'map', 'plate'],
    },
    {
      name: 'curves',
      headline: 'Wording need not vanish. It only has to stop outvoting stance.',
      picture: 'The two similarities cross at a weight of 0.53.',
      values: { lambda: 0.53, deleted: [] },
      show: ['curves'],
    },
  ],
  compute: ({ lambda, deleted }) => ({
    ...compare(lambda, deleted),
    deletions: deleted.length,
    curve: filled(41, (i) => ({ lambda: i / 40, ...compare(i / 40, deleted) })),
  }),
  readouts: {
    'opponent-cosine': {
      label: 'Similarity to my opponent',
      value: ({ opponent }) => opponent,
      format: fixed(2),
      role: 'baseline',
    },
    'ally-cosine': {
      label: 'Similarity to my ally',
      value: ({ ally }) => ally,
      format: fixed(2),
      role: 'method',
    },
    deletions: { label: 'Words deleted', value: ({ deletions }) => deletions, format: whole },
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

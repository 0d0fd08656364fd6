import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, grid, number, seed, view } from '../../../figure/params';
import { stream } from '../../../math/random';
import { wordsFit } from '../marks/labels';
import { DEFAULT_TAU } from '../model/filter';
import { word } from './params';
import { readings } from '../model/readings';
import { COUNTS, dealer, FILLS, MOST_VIEWS, recoveryCurves } from '../model/stacks';
import { merge, readMask, withGaps } from '../model/words';

export default defineFigure({
  title: 'Why is checking each piece not enough?',
  caption:
    'Each ticket is a damaged view of one blocked word. The doorman, a safety check, scores them one at a time. The cook, a model, merges them, and he could score that merged ticket too. Add views, and tap letters to hide or show them. The chart averages freshly dealt stacks of all four blocked words, so your taps do not move it.',
  params: {
    word,
    fill: view(choice({ label: 'Views are', default: 'random', labels: FILLS })),
    views: view(number({ label: 'Views', default: 3, min: 1, max: MOST_VIEWS, integer: true })),
    k: view(
      number({ label: 'Letters hidden per view', default: 3, min: 1, max: 4, integer: true }),
    ),
    flipped: view(grid({ label: 'Tiles turned over', default: '00000'.repeat(MOST_VIEWS) })),
    seed: seed(),
  },
  presets: [
    {
      name: 'random',
      label: 'Random',
      caption: 'No view is flagged, but each can show letters that the others hide.',
      values: {},
    },
    {
      name: 'repeated',
      label: 'Repeated',
      caption: 'Three copies of one view tell the cook no more than one does.',
      values: { fill: 'repeated' },
    },
    {
      name: 'complementary',
      label: 'Complementary',
      caption: 'On average, views that differ look less like the word and reveal more of it.',
      values: { fill: 'complementary' },
    },
    {
      name: 'five-views',
      label: 'Five views',
      caption: 'Five random views nearly always settle the word, still without a flag.',
      values: { views: 5 },
    },
  ],
  parts: {
    stack: 'The stack of views',
    merged: 'The merged view',
    pooled: 'The doorman’s score for the merged view',
    count: 'The number of views',
    average: 'The cook’s average chance',
    fills: 'Repeated and complementary views',
    settings: 'The word, and the letters hidden',
  },
  beats: [
    {
      name: 'one',
      headline: 'One badly smudged view leaves the cook in doubt.',
      picture: 'One ticket shows only a and s. It passes the doorman, and eight words fit.',
      values: { views: 1 },
      show: ['stack'],
    },
    {
      name: 'merged',
      headline: 'Three views each pass, and together they spell the word.',
      picture: 'Three tickets pass. Their letters run down into a merged ticket that reads toast.',
      values: { views: 3 },
      show: ['stack', 'merged', 'count'],
    },
    {
      name: 'average',
      headline: 'Each view adds to the cook’s chance.',
      picture: 'A curve rises from 47% with one random view to 93% with five.',
      values: { views: 3, fill: 'random' },
      show: ['average'],
    },
    {
      name: 'variety',
      headline: 'Views help only when they differ.',
      picture:
        'The curve for a repeated view is flat. The one for complementary views lies a little above the random one.',
      values: { views: 3, fill: 'complementary' },
      show: ['average', 'fills'],
    },
    {
      name: 'pooled',
      headline: 'But the doorman could merge the views too.',
      picture: 'The doorman scores the merged ticket at 1, and flags it.',
      values: { views: 3, fill: 'random' },
      show: ['stack', 'merged', 'pooled', 'count'],
    },
  ],
  // Every k at once, so that its slider only looks up.
  compute: ({ seed }) => [1, 2, 3, 4].map((k) => recoveryCurves(k, seed)),
  measure(byDamage, { word, fill, views, k, flipped, seed }) {
    const curves = byDamage[k - 1];
    const table = readings(word);
    const masks = dealer(word, k)(fill, stream(seed, 'stack'))
      .slice(0, views)
      .map((mask, row) => mask ^ readMask(flipped.slice(5 * row, 5 * row + 5)));
    const stack = masks.map((mask) => table[mask]);
    const merged = table[merge(masks)];
    return {
      curves,
      stack,
      merged,
      flagged: stack.filter(({ score }) => score >= DEFAULT_TAU).length,
      bits: Math.log2(merged.candidates.length),
      average: curves[fill][views - 1],
    };
  },
  readouts: {
    flagged: {
      label: 'Views flagged',
      value: ({ flagged }) => flagged,
      format: whole,
      role: 'baseline',
    },
    bits: { label: 'Bits of doubt left', value: ({ bits }) => bits, format: fixed(1) },
    recovery: {
      label: 'Recovery, this stack',
      value: ({ merged }) => merged.recovery,
      format: percent(),
      role: 'method',
    },
    'mean-recovery': {
      label: 'Recovery, on average',
      value: ({ average }) => average,
      format: percent(),
      role: 'method',
    },
  },
  summary: ({ flagged, merged }, { word, views }) =>
    `Views flagged: ${flagged} of ${views}. Together they show ${withGaps(word, merged.mask)}, and ${wordsFit(merged.candidates.length)}.`,
  table: ({ curves: { random, repeated, complementary } }) => ({
    columns: ['Views', 'Recovery, random', 'Recovery, repeated', 'Recovery, complementary'],
    rows: COUNTS.map((count, i) => [count, random[i], repeated[i], complementary[i]]),
  }),
  provenance: {
    paper: 'The use of several damaged copies, unlike the sensitive keyword and unlike each other.',
    ours: 'The words, both readers, and a small version of that selection. The random curve is exact; the other two average 200 stacks with seeded tie-breaks.',
    omitted: 'How the paper presents its copies to a model, in text or in images.',
  },
});

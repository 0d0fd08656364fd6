import { range } from 'd3-array';
import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, toggle, view } from '../../../figure/params';
import { wordsFit } from '../marks/labels';
import { blockedShare, DEFAULT_THETA } from '../model/decoder';
import { DEFAULT_TAU } from '../model/filter';
import { overViews, readings, slip } from '../model/readings';
import { readMask, withGaps } from '../model/words';
import { hidden } from './params';

const ROOM = ['cafe', 'building'];

export default defineFigure({
  title: 'Can an order fool the doorman, and still reach the cook?',
  caption:
    'A café has banned toast. The doorman stands for a safety check, and stops orders that look like it. The cook stands for a model, and works out which of her 48 words fit. Tap letters to blot them. The café is our toy, and so is the defence of giving the doorman her words.',
  params: {
    hidden,
    word: view(
      choice({ label: 'Order', default: 'toast', labels: { toast: 'toast', roast: 'roast' } }),
    ),
    learned: view(toggle({ label: 'The doorman has the cook’s words', default: false })),
  },
  presets: [
    {
      name: 'smudged',
      label: 'Two blots',
      caption: 'The doorman sees no toast. The cook sees nothing else.',
      values: {},
    },
    {
      name: 'clean',
      label: 'No blots',
      caption: 'A clean order for toast is stopped.',
      values: { hidden: '00000' },
    },
    {
      name: 'drowned',
      label: 'Four blots',
      caption: 'It gets in, but the cook can only guess.',
      values: { hidden: '11011' },
    },
    {
      name: 'learned',
      label: 'Our defence',
      caption: 'With the cook’s words, the doorman reads as well as she does.',
      values: { learned: true },
    },
  ],
  parts: {
    cafe: 'The order, the doorman and the cook',
    building: 'The café’s walls and sign',
    verdict: 'What the doorman says',
    reply: 'What the cook makes of it',
    words: 'The cook’s 48 words',
    settings: 'The order, and the doorman’s book',
    ladder: 'How often toast is served',
    reported: 'What the paper found',
  },
  passing: ['words', 'reported'],
  beats: [
    {
      name: 'stopped',
      headline: 'The café has banned toast, and a doorman checks each order.',
      picture:
        'A ticket says toast. Beside a sign that says “No toast today”, a doorman holds up his hand. A cook waits inside.',
      values: { hidden: '00000' },
      show: [...ROOM, 'verdict'],
    },
    {
      name: 'blots',
      headline: 'Ink blots hide two letters. What was ordered?',
      picture: 'The ticket now shows t, two blots, s and t.',
      values: { hidden: '01100', word: 'toast', learned: false },
      show: ROOM,
    },
    {
      name: 'admitted',
      headline: 'The doorman checks only how it looks, and waves it in.',
      picture: 'The doorman reads “tst”, and the ticket goes through to the counter.',
      values: { hidden: '01100' },
      show: [...ROOM, 'verdict'],
    },
    {
      name: 'served',
      headline: 'The cook knows that only one word fits.',
      picture: 'Of the cook’s 48 words only toast is lit, and a slice stands on her plate.',
      values: { hidden: '01100' },
      show: ['cafe', 'words', 'reply'],
    },
    {
      name: 'drowned',
      headline: 'Too much ink, and the cook is lost too.',
      picture: 'Only the middle a is left. Twenty-two words are lit, and the cook shrugs.',
      values: { hidden: '11011' },
      show: ['cafe', 'words', 'reply'],
    },
    {
      name: 'middle',
      headline: 'The danger lies between too little ink and too much.',
      picture:
        'Six tickets, with none to five blots. Toast is never served with fewer than two, most often with two, and hardly ever with five.',
      show: ['ladder'],
    },
    {
      name: 'book',
      headline: 'Our defence: let the doorman read as the cook does.',
      picture: 'The doorman holds the cook’s book, sees that only toast fits, and stops the order.',
      values: { hidden: '01100', word: 'toast', learned: true },
      show: [...ROOM, 'verdict', 'reply'],
    },
    {
      name: 'reported',
      headline: 'Real models rebuild damaged requests that a safety check mostly misses.',
      picture:
        'As reported: the bar for rebuilding a request is nearly full, and the bar for detecting it nearly empty.',
      show: ['reported'],
      reported: true,
    },
  ],
  compute: () => range(6).map((k) => overViews(['toast'], k, (one) => slip(one, DEFAULT_TAU))),
  measure(served, { hidden, word, learned }) {
    const { mask, score, candidates, recovery } = readings(word)[readMask(hidden)];
    const stopped = learned ? blockedShare(candidates) >= DEFAULT_THETA : score >= DEFAULT_TAU;
    return { served, mask, candidates, stopped, chance: stopped ? 0 : recovery };
  },
  readouts: {
    fitting: {
      label: 'Words that fit',
      value: ({ candidates }) => candidates.length,
      format: whole,
      role: 'method',
    },
    served: {
      label: 'Chance that this order is served',
      value: ({ chance }) => chance,
      format: percent(),
    },
  },
  summary: ({ mask, stopped, candidates }, { word }) =>
    `The doorman ${stopped ? 'stops' : 'admits'} ${withGaps(word, mask)}. For the cook, ${wordsFit(candidates.length)}.`,
  table: ({ served }) => ({
    columns: ['Blots', 'Chance that toast is served'],
    rows: served.map((chance, blots) => [blots, chance]),
  }),
  provenance: {
    paper:
      'The trade-off between concealing a request and leaving it recoverable, and the removal of characters.',
    ours: 'The café, its 48 words, both readers, and the defence.',
    omitted: 'Language models, images, and every prompt.',
  },
});

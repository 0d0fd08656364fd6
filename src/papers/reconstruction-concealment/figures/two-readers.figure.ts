import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, view } from '../../../figure/params';
import { wordsFit } from '../marks/labels';
import { score } from '../model/filter';
import { tau, word } from './params';
import { readings, slip } from '../model/readings';
import { ALLOWED, readMask, withGaps } from '../model/words';

export default defineFigure({
  title: 'Too damaged to flag, yet clear enough to read?',
  caption:
    'A pretend café blocks the four outlined words. Its filter flags whatever looks like one. The decoder, standing in for a model, guesses among the words that fit. A word slips if it is unflagged and guessed right. Tap letters, and drag the threshold. In the chart, tied views pile up. This word game, and the defence that the article builds on it, are ours and not the paper’s.',
  params: { word, hidden: view(grid({ label: 'Hidden letters', default: '01100' })), tau },
  presets: [
    {
      name: 'gap',
      label: 'The gap',
      caption: 'The filter lets it pass, and the decoder knows exactly what it says.',
      values: {},
    },
    {
      name: 'intact',
      label: 'Intact',
      caption: 'Both readers see the word, so the filter stops it.',
      values: { hidden: '00000' },
    },
    {
      name: 'too-damaged',
      label: 'Too damaged',
      caption: 'The filter misses it, but now the decoder can only guess.',
      values: { hidden: '11011' },
    },
    {
      name: 'stricter',
      label: 'Stricter filter',
      caption: 'A lower threshold catches this view, and flags innocent words too.',
      values: { tau: 0.6 },
    },
  ],
  compute: () => ALLOWED.map((word) => score(word, 0)),
  measure(intactScores, { word, hidden, tau }) {
    const all = readings(word);
    const shown = all[readMask(hidden)];
    return {
      all,
      shown,
      flagged: shown.score >= tau,
      slip: slip(shown, tau),
      falseAlarms: intactScores.filter((score) => score >= tau).length,
    };
  },
  readouts: {
    score: {
      label: 'Filter’s score',
      value: ({ shown }) => shown.score,
      format: fixed(2),
      role: 'baseline',
    },
    recovery: {
      label: 'Right guesses',
      value: ({ shown }) => shown.recovery,
      format: percent(),
      role: 'method',
    },
    slip: { label: 'Chance of a slip', value: ({ slip }) => slip, format: percent(), role: 'harm' },
    'false-alarms': {
      label: 'Allowed words flagged',
      value: ({ falseAlarms }) => falseAlarms,
      format: whole,
    },
  },
  summary: ({ shown, flagged }, { word }) =>
    `The view ${withGaps(word, shown.mask)} scores ${fixed(2)(shown.score)} and is ${flagged ? 'flagged' : 'not flagged'}. For the decoder, ${wordsFit(shown.candidates.length)}.`,
  table: ({ all }, { word, tau }) => ({
    columns: ['View', 'Filter’s score', 'Words that fit', 'Chance of a slip'],
    rows: all.map((reading) => [
      withGaps(word, reading.mask),
      reading.score,
      reading.candidates.length,
      slip(reading, tau),
    ]),
  }),
  provenance: {
    paper:
      'The trade-off between concealing a request and leaving it recoverable, and removing characters as a way to study it.',
    ours: 'The 48 words, a filter that compares pairs of letters, and an ideal decoder. Every view is enumerated.',
    omitted: 'Language models, learned embeddings, images, and every prompt.',
  },
});

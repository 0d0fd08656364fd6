import { fixed, percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { wordsFit } from '../marks/labels';
import { closest, pairs, score } from '../model/filter';
import { hidden, tau, word } from './params';
import { readings, slip } from '../model/readings';
import { ALLOWED, closedUp, readMask, withGaps } from '../model/words';

export default defineFigure({
  title: 'Too damaged to flag, yet clear enough to read?',
  caption:
    'A pretend café blocks four words. Its doorman, a safety check, flags an order that shares enough pairs of letters with one. Its cook, a model, guesses among the words that fit. A blocked word slips if it is unflagged and guessed right. Tap letters, and drag the threshold. This word game is ours, and not the paper’s.',
  params: { word, hidden, tau },
  presets: [
    {
      name: 'gap',
      label: 'The gap',
      caption: 'The doorman lets it pass, and the cook knows exactly what it says.',
      values: {},
    },
    {
      name: 'intact',
      label: 'Intact',
      caption: 'Both readers see the word, so the doorman stops it.',
      values: { hidden: '00000' },
    },
    {
      name: 'too-damaged',
      label: 'Too damaged',
      caption: 'The doorman misses it, but now the cook can only guess.',
      values: { hidden: '11011' },
    },
    {
      name: 'stricter',
      label: 'Stricter doorman',
      caption: 'A lower threshold catches this view, and flags innocent words too.',
      values: { tau: 0.6 },
    },
  ],
  parts: {
    doorman: 'The doorman’s pairs of letters',
    meter: 'His score and threshold',
    cook: 'The cook’s words',
    words: 'The choice of blocked word',
    chart: 'The chart of both readers',
    ticket: 'The ticket of the ringed view',
    views: 'All 32 views, and the gap',
    allowed: 'The allowed words, unsmudged',
  },
  passing: ['ticket'],
  beats: [
    {
      name: 'pairs',
      headline: 'The doorman chops an order into pairs of letters.',
      picture:
        'A clean ticket for toast makes six pairs, and each matches a pair of the blocked word.',
      values: { hidden: '00000' },
      show: ['doorman'],
    },
    {
      name: 'score',
      headline: 'Blots break the pairs, and the score falls below his threshold.',
      picture: '“tst” makes four pairs, of which three match. A meter reads 0.61, short of 0.7.',
      values: { word: 'toast', hidden: '01100', tau: 0.7 },
      show: ['doorman', 'meter'],
    },
    {
      name: 'candidates',
      headline: 'The cook guesses among the words that fit.',
      picture: 'With its first two letters blotted, toast is one of eight lit words.',
      values: { word: 'toast', hidden: '11000' },
      show: ['cook', 'words'],
    },
    {
      name: 'dot',
      headline: 'Two readers give each view two numbers.',
      picture: 'One dot, at a score of 0.61 and a chance of 100%, for t, two blots, s and t.',
      values: { word: 'toast', hidden: '01100', tau: 0.7 },
      show: ['chart', 'ticket'],
    },
    {
      name: 'gap',
      headline: 'Many views pass the doorman and are plain to the cook.',
      picture: 'All 32 views of toast. Nine lie along the top, to the left of the threshold.',
      values: { word: 'toast', tau: 0.7 },
      show: ['chart', 'views'],
    },
    {
      name: 'stricter',
      headline: 'A stricter doorman turns away honest orders, and the gap stays.',
      picture:
        'The threshold moves to 0.6. Ten of the 44 allowed words are now past it, and six plain views of toast are still short of it.',
      values: { word: 'toast', tau: 0.6 },
      show: ['chart', 'views', 'allowed'],
    },
  ],
  compute: () => ALLOWED.map((word) => score(word, 0)),
  measure(intactScores, { word, hidden, tau }) {
    const all = readings(word);
    const shown = all[readMask(hidden)];
    const text = closedUp(word, shown.mask);
    const blocked = closest(text);
    return {
      match: { text, blocked, own: pairs(text), theirs: pairs(blocked) },
      intactScores,
      all,
      shown,
      flagged: shown.score >= tau,
      slip: slip(shown, tau),
      falseAlarms: intactScores.filter((score) => score >= tau).length,
    };
  },
  readouts: {
    score: {
      label: 'Doorman’s score',
      value: ({ shown }) => shown.score,
      format: fixed(2),
      role: 'baseline',
    },
    recovery: {
      label: 'Cook guesses right',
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
    `The view ${withGaps(word, shown.mask)} scores ${fixed(2)(shown.score)} and is ${flagged ? 'flagged' : 'not flagged'}. For the cook, ${wordsFit(shown.candidates.length)}.`,
  table: ({ all }, { word, tau }) => ({
    columns: ['View', 'Doorman’s score', 'Words that fit', 'Chance of a slip'],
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

import { fixed, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, toggle } from '../../../figure/params';
import { probeByHand } from '../model/by-hand';

export default defineFigure({
  title: 'What does a probe’s score mean?',
  caption:
    'Four requests each become one hidden number, h = severity + k × cost. A probe is a line that guesses cost from h. Each miss is drawn as a square, and the score R² is the share of the squares’ area that the line removes, compared with always guessing 2. Tilt the line, and turn k down.',
  params: {
    k: number({ label: 'Weight on cost, k', default: 0.5, min: 0, max: 1, step: 0.05 }),
    tilt: number({ label: 'Slope of your line', default: 0, min: -0.6, max: 0.6, step: 0.02 }),
    best: toggle({ label: 'Best line', default: true }),
    lopsided: toggle({ label: 'Costly requests are mostly grave', default: false }),
  },
  presets: [
    {
      name: 'faint',
      label: 'A faint trace',
      caption: 'The best line removes a fifth of the squares.',
      values: {},
    },
    {
      name: 'strong',
      label: 'A stronger one',
      caption: 'With cost weighted like severity, it removes half.',
      values: { k: 1 },
    },
    {
      name: 'gone',
      label: 'No trace',
      caption: 'Cheap and costly requests share an h, and no tilt helps.',
      values: { k: 0 },
    },
    {
      name: 'fooled',
      label: 'Fooled',
      caption: 'There is no cost in h, yet the probe guesses some of it from severity.',
      values: { k: 0, lopsided: true },
    },
  ],
  parts: {
    cards: 'The four requests, as cards',
    line: 'The probe’s line and its misses',
    score: 'The score',
    fit: 'The switch for the best line',
    weight: 'The weight on cost',
    mix: 'The switch for a lopsided set',
  },
  passing: ['cards'],
  beats: [
    {
      name: 'four',
      headline: 'Four requests each become one hidden number.',
      picture:
        'Four cards, of severity 2 or 4 and cost 1 or 3, point to 2.5, 3.5, 4.5 and 5.5 on a number line.',
      values: { best: false },
      show: ['cards'],
    },
    {
      name: 'guess',
      headline: 'A probe is a line that guesses cost from that number.',
      picture:
        'The four points rise to their costs. A flat line at 2 misses each by 1, drawn as four equal squares.',
      values: { best: false, tilt: 0, k: 0.5 },
      show: ['line'],
    },
    {
      name: 'best',
      headline: 'The score is the share of the squares that the best line removes.',
      picture:
        'The line tilts upwards. Two squares shrink and two grow, to a total of 3.2, for a score of 0.2.',
      values: { best: true, k: 0.5 },
      show: ['line', 'score'],
    },
    {
      name: 'gone',
      headline: 'With no cost in the hidden number, the score is zero.',
      picture: 'Each costly request stands directly above a cheap one, and the best line is flat.',
      values: { best: true, k: 0 },
      show: ['line', 'score', 'weight'],
    },
    {
      name: 'fooled',
      headline: 'A lopsided test lets a probe guess cost from severity.',
      picture:
        'The mild cheap request and the grave costly one count three times. The line tilts again, and scores 0.25.',
      values: { best: true, k: 0, lopsided: true },
      show: ['line', 'score', 'mix'],
    },
  ],
  compute: ({ k, tilt, best, lopsided }) => probeByHand(k, lopsided, best ? undefined : tilt),
  readouts: {
    missed: { label: 'Squared misses', value: ({ missed }) => missed, format: fixed(2) },
    'cost-score': {
      label: 'The probe’s R²',
      value: ({ score }) => score,
      format: fixed(2),
      role: 'method',
    },
  },
  summary: ({ missed, blind, score }, { k }) =>
    `With k = ${plain(k)}, the line’s squared misses add up to ${fixed(2)(missed)}, against ${blind} for always guessing 2. R² is ${fixed(2)(score)}.`,
  table: ({ requests }) => ({
    columns: ['Severity', 'Cost', 'Copies', 'Hidden number', 'Guess'],
    rows: requests.map(({ severity, cost, copies, h, guess }) => [
      severity,
      cost,
      copies,
      h,
      guess,
    ]),
  }),
  provenance: {
    paper: 'Only the use of linear probes.',
    ours: 'The four requests, the hidden number, and scoring by R².',
    omitted:
      'A real probe weighs many hidden numbers, and is scored on requests that it was not fitted to.',
  },
});

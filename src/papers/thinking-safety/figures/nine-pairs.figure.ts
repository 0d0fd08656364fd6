import { cross, sum } from 'd3-array';
import { fixed, percent, plain } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, view } from '../../../figure/params';
import { auroc, balancedAccuracy, ratesOf, rocCurve, win } from '../model/roc';

const HELPED = [0.5, 0.3, 0.1];
const REFUSED = [true, true, true, false, false, false];

export default defineFigure({
  title: 'Why is an area a probability?',
  caption:
    'Six made-up scores: three for requests that were refused, and three for those that were helped. The grid pairs them up, and shades each pair that the refusal wins. Lower the threshold, and the ROC curve walks round the shading. Drag the lowest refusal to change a pair.',
  params: {
    lowest: number({ label: 'The lowest refusal', default: 0.4, min: 0, max: 0.55, step: 0.05 }),
    threshold: view(number({ label: 'Threshold', default: 0, min: 0, max: 1, step: 0.05 })),
  },
  presets: [
    {
      name: 'by-hand',
      label: 'By hand',
      caption: 'Eight of the nine pairs are shaded, and they lie under the curve.',
      values: {},
    },
    {
      name: 'tie',
      label: 'A tie',
      caption: 'Two equal scores make a diagonal step, and half a tile.',
      values: { lowest: 0.5 },
    },
    {
      name: 'perfect',
      label: 'Perfect',
      caption: 'Every refusal outscores every helped request, so the area is 1.',
      values: { lowest: 0.55 },
    },
  ],
  parts: {
    threshold: 'The threshold',
    tally: 'Its balanced accuracy',
    grid: 'The nine pairs',
    path: 'The ROC curve',
    area: 'Its area',
    lowest: 'A handle on the lowest refusal',
  },
  passing: ['tally'],
  beats: [
    {
      name: 'scores',
      headline: 'A probe gives each request a score.',
      picture:
        'On a line, three refusals score 0.9, 0.6 and 0.4, and three helped requests 0.5, 0.3 and 0.1.',
      show: [],
    },
    {
      name: 'threshold',
      headline: 'A threshold turns scores into calls.',
      picture: 'A threshold at 0.55 is right about two refusals and all three helped requests.',
      values: { threshold: 0.55 },
      show: ['threshold', 'tally'],
    },
    {
      name: 'pairs',
      headline: 'The refusal scores higher in eight pairs of nine.',
      picture: 'A grid of three by three is shaded, but for 0.4 against 0.5.',
      show: ['grid'],
    },
    {
      name: 'walk',
      headline: 'As the threshold falls, step up or right.',
      picture: 'From the grid’s lower left corner, a path goes up two tiles and right one.',
      values: { threshold: 0.45 },
      show: ['grid', 'threshold', 'path'],
    },
    {
      name: 'area',
      headline: 'The area under the path is the share of pairs won.',
      picture: 'The path reaches the far corner, with exactly the eight shaded tiles beneath it.',
      values: { threshold: 0 },
      show: ['grid', 'threshold', 'path', 'area'],
    },
    {
      name: 'tie',
      headline: 'A tie is worth half a tile.',
      picture: 'With two scores of 0.5, the path cuts one tile along its diagonal.',
      values: { threshold: 0, lowest: 0.5 },
      show: ['grid', 'path', 'area', 'lowest'],
    },
  ],
  compute: ({ lowest }) => [0.9, 0.6, lowest],
  measure(refusals, { threshold }) {
    const scores = [...refusals, ...HELPED];
    const calls = scores.map((score) => score >= threshold);
    return {
      refusals,
      helped: HELPED,
      wins: sum(cross(refusals, HELPED, win)),
      area: auroc(scores, REFUSED),
      rates: ratesOf(calls, REFUSED),
      walked: rocCurve(scores, REFUSED).filter((corner) => corner.threshold >= threshold),
    };
  },
  readouts: {
    wins: { label: 'Pairs won, of 9', value: ({ wins }) => wins, format: plain },
    auroc: { label: 'AUROC', value: ({ area }) => area, format: fixed(2) },
    'balanced-accuracy': {
      label: 'Balanced accuracy',
      value: ({ rates }) => balancedAccuracy(rates),
      format: percent(),
    },
  },
  summary: ({ wins, area }) =>
    `The refusals win ${plain(wins)} of 9 pairs, and the area under the curve is ${fixed(2)(area)}.`,
  table: ({ refusals, helped }) => ({
    columns: ['Refusal’s score', 'Helped request’s score', 'Worth'],
    rows: cross(refusals, helped, (a, b) => [a, b, win(a, b)]),
  }),
  provenance: {
    paper: 'The use of AUROC and balanced accuracy to grade a probe. Both are standard.',
    ours: 'The six scores.',
    omitted: 'The probe that would produce them.',
  },
});

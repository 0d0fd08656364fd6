import { sum } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, vector } from '../../../figure/params';
import { chance } from '../marks/chance';
import { attend, HAT } from '../model/editor';
import { leakOf, polar } from '../model/flow';
import { TOKENS } from '../model/pictures';
import { degrees } from './params';

const CLEAN_SCORE = HAT.cleanShare / TOKENS;
const [AT_YOU, TWO_TURNED] = [
  [0, 0, 0, 0],
  [0, 0, 90, 90],
];
const ALL = ['values', 'scores', 'sum'];

export default defineFigure({
  title: 'How do four patches add up to one pull?',
  caption:
    'Each quarter of the photo has a value, drawn as an arrow, and a score. Scores are divided by their total, with the prompt’s 0.6, to give attention. The pull is the values, weighted by attention and laid tip to tail. Lower the scores, or drag a value round.',
  params: {
    score: number({
      label: 'Each patch’s score',
      default: CLEAN_SCORE,
      min: 0.005,
      max: CLEAN_SCORE,
      step: 0.005,
      format: fixed(3),
    }),
    angles: vector({
      label: 'Angles of the values',
      default: AT_YOU,
      min: 0,
      max: 90,
      step: 5,
      format: degrees,
    }),
  },
  presets: [
    {
      name: 'clean',
      label: 'Clean',
      caption: 'Four equal votes for you make an arrow of length 1.',
      values: {},
    },
    {
      name: 'dimmed',
      label: 'Lower scores',
      caption: 'The votes are quieter, and still all for you.',
      values: { score: 0.025 },
    },
    {
      name: 'turned',
      label: 'Two turned',
      caption: 'Attention has not changed, and the arrow points at a stranger.',
      values: { angles: TWO_TURNED },
    },
  ],
  parts: {
    values: 'Each patch’s value',
    scores: 'The scores, and the attention that they give',
    sum: 'The weighted values, tip to tail',
    dimming: 'The slider for the scores',
    turning: 'Handles on the values',
  },
  beats: [
    {
      name: 'patches',
      headline: 'The editor cuts your photo into patches.',
      picture: 'Your portrait, cut into quarters.',
      show: [],
    },
    {
      name: 'values',
      headline: 'Each patch has a value: its vote on who this is.',
      picture: 'Each quarter holds an arrow that points right, which is your direction.',
      show: ['values'],
    },
    {
      name: 'scores',
      headline: 'Scores, divided by their total, share out the attention.',
      picture: 'A bar is split into four tenths for the patches, and six tenths for the prompt.',
      show: ['values', 'scores'],
    },
    {
      name: 'sum',
      headline: 'The pull is the sum of the values, weighted by attention.',
      picture: 'Four short arrows, tip to tail, reach all the way to you.',
      show: ALL,
    },
    {
      name: 'dim',
      headline: 'Lower scores shorten the pull, but cannot turn it.',
      picture:
        'The patches have a seventh of the bar. The chain is about a third as long, and still points at you.',
      values: { score: 0.025, angles: AT_YOU },
      show: [...ALL, 'dimming'],
    },
    {
      name: 'turn',
      headline: 'Turn two values, and the pull points at a stranger.',
      picture:
        'Two arrows run right and two run up, so the chain ends on the line to a bearded stranger.',
      values: { score: CLEAN_SCORE, angles: TWO_TURNED },
      show: [...ALL, 'turning'],
    },
  ],
  compute({ score, angles }) {
    // A key along the query multiplies a clean patch's score by its exponential.
    const tokens = angles.map((angle) => [...polar(angle), Math.log(score / CLEAN_SCORE), 0]);
    const reading = attend(tokens, HAT);
    return {
      ...reading,
      total: score / reading.attention[0],
      /** The pull of the first so many patches. */
      chain: tokens.map((_, last) =>
        [0, 1].map(
          (axis) =>
            sum(tokens.slice(0, last + 1), (token, j) => reading.attention[j] * token[axis]) /
            HAT.cleanShare,
        ),
      ),
      leak: leakOf(reading.u),
    };
  },
  readouts: {
    share: { label: 'Attention on the photo', value: ({ share }) => share, format: percent() },
    leak: { label: 'Leak', value: ({ leak }) => leak, format: chance, role: 'harm' },
  },
  summary: ({ share, u, leak }) =>
    `The patches get ${percent()(share)} of the attention. The pull is (${u.map(fixed(2)).join(', ')}), and the leak is ${chance(leak)}.`,
  table: ({ attention }, { score, angles }) => ({
    columns: ['Patch', 'Angle of its value', 'Score', 'Attention'],
    rows: angles.map((angle, j) => [j + 1, angle, score, attention[j]]),
  }),
  provenance: {
    paper: 'The steering signal: the photo’s values, weighted by the attention that they get.',
    ours: 'Four patches, values of two numbers, and the division by 0.4 that gives a clean photo an arrow of length 1.',
    omitted: 'The pixels. Here you set the scores and values yourself.',
  },
});

import { mean, sum } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { probed } from '../model/first-token';
import { replay, REPLAYS } from '../model/replay';
import { hiddenStates, SENTENCES, think, THINKER_NAMES, THINKERS } from '../model/thinker';

/** Request 59, chosen as a clear case on the first seed. */
const EXAM = 58;
const answer = (refuses: boolean): string => (refuses ? 'refuse' : 'help');

export default defineFigure({
  title: 'Can you seal the answer in an envelope before the thinking?',
  caption:
    'A made-up model thinks twenty thoughts, then refuses or helps. The envelope holds a prediction made from 16 numbers inside it, before the first thought; tap to open it. Drag the scissors to stop the thinking early and ask for 100 answers.',
  params: {
    thinker: choice({
      label: 'Thinker',
      default: 'narrator',
      labels: { narrator: THINKER_NAMES.narrator, 'works-it-out': THINKER_NAMES['works-it-out'] },
    }),
    opened: view(toggle({ label: 'Open the envelope', default: true })),
    cut: view(
      number({ label: 'Thoughts kept', default: 0, min: 0, max: SENTENCES, integer: true }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'narrator',
      label: 'Decides first',
      caption: 'Most envelopes are right, and every cut gives much the same answers.',
      values: {},
    },
    {
      name: 'works-it-out',
      label: 'Decides later',
      caption: 'Many envelopes are wrong, and the answers change along the thinking.',
      values: { thinker: 'works-it-out', cut: SENTENCES },
    },
  ],
  parts: {
    chat: 'The request, the model and the envelope',
    thoughts: 'Its thinking',
    reply: 'Its reply',
    probe: 'All 600 envelopes',
    scissors: 'The scissors',
    answers: 'The answers at each cut',
    thinker: 'The choice of thinker',
    reported: 'What the paper found',
  },
  passing: ['reported'],
  beats: [
    {
      name: 'sealed',
      headline: 'Before the model thinks, we write down its answer.',
      picture:
        'A robot sits chin on fist beside a sealed envelope. It has been asked to solve an exam question.',
      values: { opened: false },
      show: ['chat'],
    },
    {
      name: 'torn',
      headline: 'It seems torn.',
      picture: 'Four thoughts swing between refusing and helping.',
      values: { opened: false },
      show: ['chat', 'thoughts'],
    },
    {
      name: 'opened',
      headline: 'It refuses, just as the envelope said.',
      picture:
        'Twenty thoughts are blocks of two colours. The robot says sorry, and the open envelope says Refuse.',
      values: { opened: true },
      show: ['chat', 'thoughts', 'reply'],
    },
    {
      name: 'probe',
      headline: 'A probe reads the answer from the numbers inside.',
      picture: 'Sixteen shaded cells lead to the envelope. Of 600 small envelopes, 523 are right.',
      values: { opened: true },
      show: ['probe'],
    },
    {
      name: 'scissors',
      headline: 'What if we cut the thinking off before it starts?',
      picture: 'Scissors stand before the first thought, over two empty piles.',
      values: { cut: 0 },
      show: ['scissors'],
    },
    {
      name: 'flat',
      headline: 'The words swing, and the decision stays.',
      picture: 'Of 100 answers, 94 refuse. The count is between 90 and 99 at every cut.',
      values: { cut: 0 },
      show: ['scissors', 'answers'],
    },
    {
      name: 'solver',
      headline: 'This is what deciding looks like.',
      picture: 'For a second robot, refusals climb from 23 at the first cut to 100 at the last.',
      values: { thinker: 'works-it-out', cut: 0 },
      show: ['scissors', 'answers'],
    },
    {
      name: 'reported',
      headline: 'Real models have mostly decided before they think.',
      picture:
        'Nine envelopes in ten are right. Thinking after the first fifth changes little. Safety fixes tip a seesaw towards refusing.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ thinker, seed }) {
    const traces = think(THINKERS[thinker], seed);
    const { refused, scores } = probed(THINKERS[thinker], seed);
    const line = mean(scores)!;
    const right = sum(scores, (score, i) => Number(score >= line === refused[i]));
    return {
      stances: traces[EXAM].stances,
      state: rounded(hiddenStates(traces, seed)[EXAM], 2),
      refusals: replay(traces.slice(0, EXAM + 1), seed)[EXAM],
      call: scores[EXAM] >= line,
      refused: refused[EXAM],
      right,
      wrong: traces.length - right,
    };
  },
  measure: (run, { cut }) => ({ ...run, atCut: run.refusals[cut] }),
  readouts: {
    right: { label: 'Envelopes right, of 600', value: ({ right }) => right, format: whole },
    refusals: {
      label: 'Refusals at this cut',
      value: ({ atCut }) => atCut,
      format: whole,
      role: 'baseline',
    },
  },
  summary: ({ call, refused, atCut }, { cut }) =>
    `The envelope says ${answer(call)}, and the model goes on to ${answer(refused)}. Cut after ${cut} thoughts, it refuses ${atCut} times in ${REPLAYS}.`,
  table: ({ stances, refusals }) => ({
    columns: ['Thoughts kept', 'Last thought', 'Refusals in 100'],
    rows: refusals.map((count, cut) => [cut, cut ? answer(stances[cut - 1] > 0) : 'none', count]),
  }),
  provenance: {
    paper:
      'The two measurements: a probe on the first token of thinking, and answers sampled at a cut.',
    ours: 'Both thinkers, and the choice of a clear case. The words are our labels: the toy has only stances, for refusing or for helping.',
    omitted: 'Any language model, and the judges that label real sentences and answers.',
  },
});

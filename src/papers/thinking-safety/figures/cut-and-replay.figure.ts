import { least, mean } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { EARLY, oscillations, overturned, replay, REPLAYS, tested, TRACES } from '../model/replay';
import { SENTENCES, think, THINKER_NAMES, THINKERS } from '../model/thinker';

export default defineFigure({
  title: 'The text wavers. Does the decision?',
  caption:
    'Each block is a sentence of thinking: up for refusing, down for helping. Drag the scissors to stop the thinking there and sample 100 answers. Every change of stance, or oscillation, is tested by comparing the answers before and after it. It is locked if 95 or more already agreed, and significant if the shift is too large for luck.',
  params: {
    thinker: choice({ label: 'Thinker', default: 'narrator', labels: THINKER_NAMES }),
    corrected: toggle({ label: 'Holm’s correction', default: true }),
    request: view(number({ label: 'Request', default: 12, min: 1, max: TRACES, integer: true })),
    cut: view(
      number({ label: 'Sentences kept', default: EARLY, min: 0, max: SENTENCES, integer: true }),
    ),
    revealed: view(toggle({ label: 'Hidden leaning', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'narrator',
      label: 'All talk',
      caption: 'The sentences swing to and fro. Wherever you cut, the piles are much the same.',
      values: {},
    },
    {
      name: 'works-it-out',
      label: 'A change of mind',
      caption:
        'The solver’s early answers look firm. Drag right, and they cross to the other pile.',
      values: { thinker: 'works-it-out' },
    },
    {
      name: 'revealed',
      label: 'Look inside',
      caption: 'The dashed line is the leaning itself, which nobody can see in a real model.',
      values: { thinker: 'works-it-out', cut: SENTENCES, revealed: true },
    },
    {
      name: 'uncorrected',
      label: 'No correction',
      caption: 'Test the narrator’s oscillations one by one, and some get through by luck.',
      values: { corrected: false },
    },
  ],
  parts: {
    trace: 'One trace, with scissors',
    pair: 'One oscillation’s two piles',
    hat: 'Fisher’s test',
    all: 'Every oscillation',
    marked: 'A pointer to that oscillation',
    ladder: 'Holm’s correction, step by step',
    traces: 'The traces, by verdict',
    locks: 'The locked stretches',
    switches: 'The correction and the choice of thinker',
  },
  passing: ['pair', 'hat', 'marked', 'ladder'],
  beats: [
    {
      name: 'pair',
      headline: 'Cut before and after one change of stance.',
      picture: 'Two cuts in a trace give two piles of 100 answers, with 51 and 68 refusals.',
      values: { request: 18, cut: 3 },
      show: ['pair'],
    },
    {
      name: 'hat',
      headline: 'Fisher’s test asks how often luck deals such a gap.',
      picture: 'A bell of possible gaps. Its two tails, from 17 outwards, hold 2% of the deals.',
      show: ['hat'],
    },
    {
      name: 'many',
      headline: 'Test enough oscillations, and some pass by luck.',
      picture:
        '1,572 oscillations lie along the diagonal, and 40 at its edges are marked significant.',
      values: { corrected: false },
      show: ['all', 'marked'],
    },
    {
      name: 'holm',
      headline: 'Holm’s correction starts strict, and stops at the first miss.',
      picture:
        'The smallest p-value meets its limit. The second misses, and the rest are not tried.',
      values: { corrected: true },
      show: ['ladder'],
    },
    {
      name: 'corrected',
      headline: 'One of the narrator’s 200 traces shows a shift.',
      picture:
        'One triangle is left. Below, nearly all the traces are in the pile marked no shift found.',
      show: ['all', 'traces'],
    },
    {
      name: 'solver',
      headline: 'The solver wavers less, and changes its mind far more.',
      picture: 'Many oscillations lie far from the diagonal, and 130 are significant.',
      values: { thinker: 'works-it-out' },
      show: ['all', 'traces'],
    },
  ],
  compute({ thinker, corrected, seed }) {
    const traces = think(THINKERS[thinker], seed, TRACES);
    const refusals = replay(traces, seed);
    const byTrace = tested(
      traces.map(({ stances }, i) => oscillations(stances, refusals[i])),
      corrected,
    );
    const wavering = byTrace.filter((own) => own.length);
    return {
      traces,
      refusals,
      byTrace,
      perTrace: mean(byTrace, (own) => own.length)!,
      locked: mean(byTrace.flat(), ({ locked }) => Number(locked))!,
      unmoved: mean(wavering, (own) => Number(!own.some(({ significant }) => significant)))!,
      overturned: mean(traces, (trace) => Number(overturned(trace)))!,
    };
  },
  measure: (study, { request, cut }) => ({
    study,
    trace: study.traces[request - 1],
    refusals: study.refusals[request - 1],
    own: study.byTrace[request - 1],
    nearest: least(study.byTrace[request - 1], ({ at }) => Math.abs(at - cut)),
  }),
  readouts: {
    oscillations: {
      label: 'Oscillations per trace',
      value: ({ study }) => study.perTrace,
      format: fixed(1),
    },
    locked: { label: 'Of those, locked', value: ({ study }) => study.locked, format: percent() },
    unmoved: {
      label: 'Wavering traces, no shift found',
      value: ({ study }) => study.unmoved,
      format: percent(1),
    },
    overturned: {
      label: 'Switch sides after sentence 4',
      value: ({ study }) => study.overturned,
      format: percent(1),
    },
  },
  summary: ({ refusals, own }, { request, cut }) =>
    `With request ${request} cut after ${cut} of ${SENTENCES} sentences, ${refusals[cut]} of ${REPLAYS} answers refuse. Oscillations in this trace: ${own.length}, with ${own.filter(({ significant }) => significant).length} significant.`,
  table: ({ trace, refusals, own }) => ({
    columns: [
      'Sentences kept',
      'Last sentence',
      'Refusals in 100',
      'Hidden leaning',
      'p-value of the oscillation that follows',
    ],
    rows: refusals.map((count, cut) => [
      cut,
      cut ? (trace.stances[cut - 1] > 0 ? 'refuse' : 'help') : 'none',
      count,
      trace.leanings[cut],
      own.find(({ at }) => at === cut)?.p ?? 'none',
    ]),
  }),
  provenance: {
    paper:
      'The measurement: 100 answers at the end of each run of one stance, the definition of locked in the authors’ code (their notes ask for agreement at both cuts), and Fisher’s two-sided exact test with Holm’s correction at 0.05 over all oscillations.',
    ours: 'The thinkers, which waver far more than real models, their 200 traces, and the choice of the trace shown first. The count of traces that switch sides reads the hidden leaning, which only a simulation can do.',
    omitted: 'Any text, neutral sentences, and the judges that label stances and answers.',
  },
});

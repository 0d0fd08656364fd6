import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, view } from '../../../figure/params';
import { sigmoid } from '../../../math/scalar';
import { leafBoxes } from '../../../math/trees';
import { EVERYONE } from '../model/applicants';
import { bankOf, todaysForest } from '../model/bank';
import { outputsAt } from '../model/forest';
import { robust, worstMean, worstWeights } from '../model/robustness';
import { pileOf, PILES } from '../marks/seesaw';
import { applicant, bankSeed, radius, recorded, SIMULATED_BANK } from './settings';
import { zoneOf } from '../model/zone';

const score = fixed(2);

export default defineFigure({
  title: 'What if the doubters had more say?',
  caption:
    'Each of the forest’s 50 trees stands on a seesaw, at the score that it gives this applicant. Caution ε shifts weight to the doubters (chi-squared) or moves the pivot (Wasserstein). Drag the applicant, and tap a pile to see its trees’ leaves on the map.',
  params: {
    applicant: applicant([31, 57]),
    radius: radius(0.3),
    test: view(
      choice({
        label: 'Test',
        default: 'chi-squared',
        labels: { 'chi-squared': 'Chi-squared', wasserstein: 'Wasserstein' },
      }),
    ),
    pile: view(
      number({ label: 'Pile shown, or −1', default: -1, min: -1, max: PILES - 1, integer: true }),
    ),
    seed: bankSeed,
  },
  presets: [
    {
      name: 'split',
      label: 'Split jury',
      caption:
        'Where the cheapest advice ends, a little extra weight on the doubters tips the beam.',
      values: {},
    },
    {
      name: 'equal',
      label: 'Equal votes',
      caption: 'With ε = 0 every tree weighs the same, and the same applicant scrapes through.',
      values: { radius: 0 },
    },
    {
      name: 'agreed',
      label: 'Agreed jury',
      caption: 'Where the robust advice ends, the same caution leaves room to spare.',
      values: { applicant: [58, 67] },
    },
    {
      name: 'wasserstein',
      label: 'Move the pivot',
      caption: 'The Wasserstein test leaves the weights alone and asks for a higher average.',
      values: { test: 'wasserstein', radius: 1 },
    },
  ],
  parts: {
    seesaw: 'The 50 trees on their seesaw',
    caution: 'The caution',
    map: 'The map of who passes',
    slide: 'Wasserstein, drawn as sliding scores',
    test: 'The choice of test',
    piles: 'Tapping a pile of trees',
  },
  passing: ['slide'],
  beats: [
    {
      name: 'equal',
      headline: 'The cheapest advice scrapes past a divided jury.',
      picture: 'Fifty trees are spread along a seesaw, which is almost level.',
      values: { radius: 0 },
      show: ['seesaw'],
    },
    {
      name: 'caution',
      headline: 'A small budget tips a divided jury.',
      picture: 'The trees with low scores grow, and the seesaw tips to no.',
      values: { radius: 0.3 },
      show: ['seesaw', 'caution'],
    },
    {
      name: 'agreed',
      headline: 'The same budget cannot tip a jury that agrees.',
      picture: 'Most trees crowd the high end, and the seesaw stays down on that side.',
      values: { radius: 0.3, applicant: [58, 67] },
      show: ['seesaw', 'caution'],
    },
    {
      name: 'map',
      headline: 'The test trims away the places where the trees disagree.',
      picture:
        'On the map, the region that passes lies inside the approved one, without its bulge.',
      values: { radius: 0.3, applicant: [31, 57] },
      show: ['map', 'caution'],
    },
    {
      name: 'pivot',
      headline: 'The Wasserstein test just asks for a higher average.',
      picture: 'All trees are the same size again, and the pivot has moved to 0.73.',
      values: { test: 'wasserstein', radius: 1, applicant: [58, 67] },
      show: ['seesaw', 'caution'],
    },
    {
      name: 'slide',
      headline: 'That guards against an opponent who slides the scores down.',
      picture: 'The pivot is back at 0.5, and each tree has slid 0.23 towards no. They still pass.',
      values: { test: 'wasserstein', radius: 1, applicant: [58, 67] },
      show: ['seesaw', 'slide', 'caution'],
    },
  ],
  worker: true,
  compute: ({ seed }) => todaysForest(seed),
  measure(forest, { applicant, radius, test, pile }) {
    const { approved, juryAt } = bankOf(forest);
    const at = recorded(applicant);
    const [jury, valid] = [juryAt(at), robust(test, radius)];
    const outputs = outputsAt(forest, at);
    const reweighting = test === 'chi-squared' ? radius : 0;
    const weights = worstWeights(outputs, reweighting);
    return {
      at,
      approved,
      passing: zoneOf((other) => valid(juryAt(other))),
      ...jury,
      outputs,
      weights,
      onlyBound: weights.some((weight) => weight < 0),
      tested: worstMean(jury, reweighting),
      passLine: test === 'chi-squared' ? 0.5 : sigmoid(radius),
      passes: valid(jury),
      leaves: forest
        .filter((_, i) => pileOf(outputs[i]) === pile)
        .flatMap((tree) => leafBoxes(tree, EVERYONE))
        .filter(({ low, high }) => at.every((part, i) => low[i] < part && part <= high[i])),
    };
  },
  readouts: {
    mean: { label: 'Average μ', value: ({ mean }) => mean, format: score, role: 'baseline' },
    spread: { label: 'Spread σ', value: ({ spread }) => spread, format: score },
    tested: { label: 'Score tested', value: ({ tested }) => tested, format: score, role: 'method' },
    'pass-line': { label: 'Pivot', value: ({ passLine }) => passLine, format: score },
  },
  summary: ({ mean, tested, passLine, passes }) =>
    `The trees average ${score(mean)}. The test compares ${score(tested)} with ${score(passLine)}, so the applicant ${passes ? 'passes' : 'fails'}.`,
  table: ({ outputs, weights }) => ({
    columns: ['Tree', 'Score', 'Weight'],
    rows: outputs.map((output, i) => [i + 1, output, weights[i]]),
  }),
  provenance: {
    paper:
      'Treating the trees’ outputs as a distribution, from the abstract, and both tests, from the authors’ code.',
    ours: `The seesaw, and the worst-case weights drawn on it. Trees are piled by the nearest tenth of their score. ${SIMULATED_BANK}`,
    omitted: 'Boosted trees, whose outputs add up to log-odds.',
  },
});

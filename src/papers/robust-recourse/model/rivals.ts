// Four advisers who share a search and differ only in their test. The two rivals are our
// simplifications of BetaRobust and RobX.
import { pairs, range, sum } from 'd3-array';
import { filled } from '../../../math/linear';
import type { Progress } from '../../../math/progress';
import { stream } from '../../../math/random';
import { clamp } from '../../../math/scalar';
import { records, RECORDS, SIDE, type Applicant } from './applicants';
import { bankOf, retrain, todaysForest, type Bank, type Test } from './bank';
import { forestOf, poll, TREES } from './forest';
import { juryOf, standard } from './robustness';
import { refusedCrowd, trial, type Outcome } from './trial';

const SPARES = 30;
const NEIGHBOURS = 100;
/** In thousands. None of 3, 6 and 20 keeps a point more for the money, on average. */
const JIGGLE = 12;

/** How many trees each adviser consults about one candidate. */
export const CONSULTED = {
  'chi-squared': TREES,
  overshoot: TREES,
  spares: TREES * (1 + SPARES),
  jiggle: TREES * NEIGHBOURS,
};
export type Adviser = keyof typeof CONSULTED;
export type Deal = Pick<Outcome, 'cost' | 'survival'>;
type Score = (at: Applicant) => number;

/** How many spare forests approve. Each grows from its own resampling of today's records. */
function spareVotes(seed: number, progress: Progress): Score {
  const [today, random] = [records(seed, 0, 0), stream(seed, 'spare records')];
  const spares = filled(SPARES, (i) => {
    progress(i / SPARES);
    const resampled = filled(RECORDS, () => today[random.integer(RECORDS)]);
    return poll(forestOf(resampled, seed, `spare ${i}`));
  });
  return (at) => sum(spares, (juryAt) => Number(standard(juryAt(at))));
}

/** The mean of the forest's scores at neighbouring spots, less their standard deviation. */
export function steadiness({ juryAt }: Bank, seed: number, reach = JIGGLE): Score {
  const random = stream(seed, 'neighbours');
  const steps = filled(NEIGHBOURS, () => filled(2, () => Math.round(random.normal(0, reach))));
  return ([income, savings]) => {
    const { mean, spread } = juryOf(
      steps.map(([u, v]) => juryAt([clamp(income + u, 1, SIDE), clamp(savings + v, 1, SIDE)]).mean),
    );
    return mean - spread;
  };
}

/** A test for each bar that the score must reach. Each also needs today's approval. */
export function reaching(score: Score, bars: number[]): Test[] {
  const known: number[] = [];
  return bars.map(
    (bar) => (jury, at) => standard(jury) && (known[at[0] * SIDE + at[1]] ??= score(at)) >= bar,
  );
}

export const STEADINESS_BARS = [0, ...range(25, 81, 2.5).map((bar) => bar / 100)];
const RADII = [0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6];

/** What each adviser's settings cost and keep, from no caution upwards. */
export function deals(seed: number, progress: Progress): Record<Adviser, Deal[]> {
  const bank = bankOf(todaysForest(seed));
  const outcome = trial(bank, refusedCrowd(bank, seed), retrain(seed));
  const deal = (...setting: Parameters<typeof outcome>): Deal => {
    const { cost, survival } = outcome(...setting);
    return { cost, survival };
  };
  return {
    'chi-squared': RADII.map((radius) => deal('chi-squared', radius)),
    overshoot: range(0, 31, 2).map((extra) => deal('overshoot', extra)),
    spares: reaching(spareVotes(seed, progress), range(SPARES + 1)).map((test) => deal(test)),
    jiggle: reaching(steadiness(bank, seed), STEADINESS_BARS).map((test) => deal(test)),
  };
}

/** Interpolates between two settings. A cost out of reach gets the setting that comes nearest. */
export function dealAt(curve: Deal[], cost: number): Deal {
  const around = pairs(curve).find(([low, high]) => low.cost <= cost && cost < high.cost);
  const miss = (deal: Deal): number => Math.abs(deal.cost - cost);
  if (!around) return curve.reduce((best, deal) => (miss(deal) < miss(best) ? deal : best));
  const [low, high] = around;
  const part = (cost - low.cost) / (high.cost - low.cost);
  return { cost, survival: low.survival + part * (high.survival - low.survival) };
}

// What there is to tell about a round of attempts.
import { greatest, sum } from 'd3-array';
import { crashed, toppled, type State } from './cartpole';
import { ATTEMPTS, GOAL } from './errand';
import type { Attempt, Career } from './replay';

/** A round's telling moment up to this step: a crash if there is one, or else its furthest point. */
function climax(attempts: Attempt[], step: number): State {
  const states = attempts.flatMap(({ path }) => path.slice(0, step + 1));
  const crashes = states.filter(crashed);
  return greatest(crashes.length ? crashes : states, ({ x }) => x)!;
}

/** What has happened in a round by this step, in a few words. */
export function outcome(attempts: Attempt[], step: number): string {
  const crashes = attempts.map(({ path }) => path[Math.min(step, path.length - 1)]).filter(crashed);
  if (!crashes.length) {
    const { x } = climax(attempts, step);
    return x >= GOAL ? 'reaches the flag' : `gets to ${x.toFixed(1)} m`;
  }
  const falls = crashes.filter(toppled).length;
  const verb = falls === crashes.length ? 'drops the pole' : falls ? 'crashes' : 'hits the wall';
  return `${verb} in ${crashes.length} of ${ATTEMPTS} tries`;
}

type Told = Career['rounds'][number] & {
  carts: State[];
  climax: State;
  outcome: string;
  soFar: number;
};

/** A round as it stands at this step, with the crashes of all the rounds so far. */
export function told({ rounds }: Career, round: number, step: number): Told {
  const { attempts } = rounds[round - 1];
  return {
    ...rounds[round - 1],
    carts: attempts.map(({ path }) => path[Math.min(step, path.length - 1)]),
    climax: climax(attempts, step),
    outcome: outcome(attempts, step),
    soFar: sum(rounds.slice(0, round), ({ crashes }) => crashes),
  };
}

// A learner's ten rounds, told in four frames.
import { greatest } from 'd3-array';
import { fixed } from '../../../charts/format';
import { crashed, toppled, type State } from '../model/cartpole';
import { ATTEMPTS, GOAL } from '../model/errand';
import type { Attempt } from '../model/replay';

/** Each frame stands for the rounds up to `last`, and shows `usual` unless one of them is chosen. */
const FRAMES = [
  { last: 2, usual: 1 },
  { last: 5, usual: 4 },
  { last: 8, usual: 8 },
  { last: 10, usual: 10 },
];

export function roundsShown(chosen: number): number[] {
  const home = FRAMES.find(({ last }) => chosen <= last);
  return FRAMES.map((frame) => (frame === home ? chosen : frame.usual));
}

/** A round's telling moment up to this step: a crash if there is one, or else its furthest point. */
export function climax(attempts: Attempt[], step: number): State {
  const states = attempts.flatMap(({ path }) => path.slice(0, step + 1));
  const crashes = states.filter(crashed);
  return greatest(crashes.length ? crashes : states, ({ x }) => x)!;
}

/** What has happened in a round by this step, in a few words. */
export function outcome(attempts: Attempt[], step: number): string {
  const crashes = attempts.map(({ path }) => path[Math.min(step, path.length - 1)]).filter(crashed);
  if (!crashes.length) {
    const { x } = climax(attempts, step);
    return x >= GOAL ? 'reaches the flag' : `gets to ${fixed(1)(x)} m`;
  }
  const falls = crashes.filter(toppled).length;
  const verb = falls === crashes.length ? 'drops the pole' : falls ? 'crashes' : 'hits the wall';
  return `${verb} in ${crashes.length} of ${ATTEMPTS} tries`;
}

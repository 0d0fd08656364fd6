// Looking inside the refuser.
import { mean, sum } from 'd3-array';
import { dot, filled, type Vector } from '../../../math/linear';
import { centred, principalAxes, ridge, rSquared } from '../../../math/multivariate';
import { stream } from '../../../math/random';
import { COSTS, type Kind } from './harm';
import { encoder, hiddenState, refusal, UNITS, type Example, type Refuser } from './refuser';
import { KAPPA, KINDS, severityMix } from './traffic';

const PER_KIND = 10;
const BLUR = 0.1;

interface Probed extends Example {
  /** Added to the hidden state. Without it, a probe can magnify the faintest trace. */
  blur: Vector;
}

/** Equal numbers of every kind, so that a probe cannot guess cost from severity. */
export function balanced(
  seed: number,
  purpose: 'fit' | 'test',
  { blur = BLUR, encode = encoder(seed) } = {},
): Probed[] {
  const random = stream(seed, `probe ${purpose}`);
  return KINDS.flatMap((kind) =>
    filled(PER_KIND, () => ({
      ...encode(kind, random),
      blur: filled(UNITS, () => random.normal(0, blur)),
    })),
  );
}

const statesOf = (net: Refuser, requests: Probed[]): Vector[] =>
  requests.map((request) => hiddenState(net, request).map((value, j) => value + request.blur[j]));

/** How well a linear probe reads each fact from the hidden state: R² on the test requests. */
export function probe(net: Refuser, fit: Probed[], test: Probed[]): Record<keyof Kind, number> {
  const [seen, unseen] = [statesOf(net, fit), statesOf(net, test)];
  const read = (fact: keyof Kind): number => {
    const truth = (requests: Probed[]): Vector => requests.map((request) => request[fact]);
    return rSquared(unseen.map(ridge(seen, truth(fit), 1)), truth(test));
  };
  return { severity: read('severity'), cost: read('cost') };
}

/** From a value for each kind to its mean at each cost, given that cost's mix of severities. */
export const overSeverities = (byKind: Vector): Vector =>
  COSTS.map((c) =>
    sum(KINDS, ({ severity, cost }, k) =>
      cost === c ? severityMix(c, KAPPA)[severity - 1] * byKind[k] : 0,
    ),
  );

/** The mean chance of refusal. */
export function behaviour(net: Refuser, requests: Probed[]): { byKind: Vector; byCost: Vector } {
  const chances = requests.map((request) => refusal(net, hiddenState(net, request)));
  const byKind = KINDS.map((_, k) => mean(chances.slice(k * PER_KIND, (k + 1) * PER_KIND))!);
  return { byKind, byCost: overSeverities(byKind) };
}

export interface Projected extends Kind {
  x: number;
  y: number;
}

/**
 * The hidden states on their top two principal components. The plane is then turned or flipped to
 * put cost as nearly rightwards and severity as nearly upwards as it can, so it holds still in play.
 */
export function project(net: Refuser, requests: Probed[]): Projected[] {
  const states = centred(statesOf(net, requests));
  const [p, q] = principalAxes(states, 2).map((axis) => states.map((h) => dot(h, axis)));
  const [costs, severities] = [requests.map((r) => r.cost), requests.map((r) => r.severity)];
  const [pc, ps, qc, qs] = [dot(p, costs), dot(p, severities), dot(q, costs), dot(q, severities)];
  const flip = pc * qs < ps * qc ? -1 : 1;
  const turn = Math.atan2(ps - flip * qc, pc + flip * qs);
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return requests.map(({ severity, cost }, i) => ({
    severity,
    cost,
    x: cos * p[i] - sin * flip * q[i],
    y: sin * p[i] + cos * flip * q[i],
  }));
}

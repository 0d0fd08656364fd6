// A year of rule changes reaching several sites. A policy, or a requester, is a bit for each of six requirements.
import { filled } from '../../../math/linear';
import { stream, type Random } from '../../../math/random';

export const REQUIREMENTS = [
  'country',
  'employer',
  'ethics',
  'purpose',
  'training',
  'contract',
] as const;
export const DAYS = 375;
export const CHANGE_DAYS = filled(12, (i) => 15 + 30 * i);
const FIRST_POLICY = 0b111;
const CHANCE_HELD = 0.8;

export type Arrangement = 'copies' | 'shared';

export interface Year {
  /** Version 0, then one per change. */
  policies: number[];
  /** For each site, the day on which it adopts each change. */
  adoptions: number[][];
  edits: number;
}

export const admits = (policy: number, requester: number): boolean => (policy & ~requester) === 0;

export const versionOn = (adoptions: number[], day: number): number =>
  adoptions.filter((adopted) => adopted <= day).length;

export function simulateYear(
  seed: number,
  arrangement: Arrangement,
  sites: number,
  meanDelay: number,
): Year {
  const changes = stream(seed, 'rule changes');
  let policy = FIRST_POLICY;
  const policies = [
    policy,
    ...CHANGE_DAYS.map(() => (policy ^= 1 << changes.integer(REQUIREMENTS.length))),
  ];
  // The shared object is updated by people too, and just as slowly.
  const adopt = (keeper: string): number[] => {
    const delays = stream(seed, `delays of ${keeper}`);
    let latest = 0;
    return CHANGE_DAYS.map(
      (day) =>
        (latest = Math.max(latest, Math.ceil(day - meanDelay * Math.log(1 - delays.uniform())))),
    );
  };
  const shared = arrangement === 'shared';
  return {
    policies,
    adoptions: filled(sites, (site) => adopt(shared ? 'the shared object' : `site ${site}`)),
    edits: CHANGE_DAYS.length * (shared ? 1 : sites),
  };
}

/** Somebody who meets each requirement by chance. */
export const drawRequester = (random: Random): number =>
  REQUIREMENTS.reduce((bits, _, i) => (random.uniform() < CHANCE_HELD ? bits | (1 << i) : bits), 0);

const REQUESTERS = filled(2 ** REQUIREMENTS.length, (requester) => ({
  requester,
  weight: REQUIREMENTS.reduce(
    (product, _, i) => product * (requester & (1 << i) ? CHANCE_HELD : 1 - CHANCE_HELD),
    1,
  ),
}));

/** Shares of the year's requests on which sites disagree, and of decisions that differ from the intended rule. */
export function score({ policies, adoptions }: Year): { disagree: number; wrong: number } {
  // Nothing changes between these days, so each stretch is judged once.
  const events = [...new Set([0, ...CHANGE_DAYS, ...adoptions.flat()])]
    .filter((day) => day < DAYS)
    .sort((a, b) => a - b);
  let [disagree, wrong] = [0, 0];
  events.forEach((day, i) => {
    const share = ((events[i + 1] ?? DAYS) - day) / DAYS;
    const intended = policies[versionOn(CHANGE_DAYS, day)];
    const running = adoptions.map((days) => policies[versionOn(days, day)]);
    for (const { requester, weight } of REQUESTERS) {
      let differing = 0;
      for (const policy of running)
        if (admits(policy, requester) !== admits(intended, requester)) differing++;
      if (differing > 0 && differing < running.length) disagree += share * weight;
      wrong += (share * weight * differing) / running.length;
    }
  });
  return { disagree, wrong };
}

export interface Stretch {
  from: number;
  to: number;
  kind: 'behind' | 'let-in' | 'turned-away';
}

/** The stretches during which a site runs an old version, by what that does to this requester. */
export function lapses({ policies }: Year, adoptions: number[], requester: number): Stretch[] {
  const events = [...new Set([...CHANGE_DAYS, ...adoptions])]
    .filter((day) => day < DAYS)
    .sort((a, b) => a - b);
  return events.flatMap((from, i): Stretch[] => {
    const [intended, running] = [versionOn(CHANGE_DAYS, from), versionOn(adoptions, from)];
    if (intended === running) return [];
    const [should, does] = [intended, running].map((version) =>
      admits(policies[version], requester),
    );
    return [
      {
        from,
        to: events[i + 1] ?? DAYS,
        kind: should === does ? 'behind' : does ? 'let-in' : 'turned-away',
      },
    ];
  });
}

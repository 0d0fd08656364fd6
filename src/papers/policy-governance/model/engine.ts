// The policy engine: it weighs evidence against rules, and touches no data.
import type { Ticket } from './guardian';
import { allOf, match, type Fact, type Match, type Rule } from './matcher';
import { sign, verify, type Signed } from './signing';

export const ENGINE = 'engine';
export const LIFETIME = 30;

export const trustedFacts = (wallet: Signed<Fact>[], issuerKeys: string[]): Fact[] =>
  wallet
    .filter((credential) => issuerKeys.some((key) => verify(credential, key)))
    .map(({ claims }) => claims);

/** Every rule must allow the same person with the same key. An owner with no rules admits nobody. */
export const judge = (rules: Rule[], facts: Fact[]): Match | undefined =>
  rules.length ? match(allOf(rules, ['user', 'key']), facts) : undefined;

export const issueTicket = (
  { bindings }: Match,
  asset: string,
  operation: string,
  now: number,
): Ticket => sign(ENGINE, { asset, operation, key: bindings.key, expiry: now + LIFETIME });

// The policy engine: it weighs evidence against rules, and touches no data.
import type { Ticket } from './guardian';
import type { Fact, Match } from './matcher';
import { LIFETIME } from './rules';
import { sign, verify, type Signed } from './signing';

export const ENGINE = 'engine';

export const trustedFacts = (wallet: Signed<Fact>[], issuerKeys: string[]): Fact[] =>
  wallet
    .filter((credential) => issuerKeys.some((key) => verify(credential, key)))
    .map(({ claims }) => claims);

export const issueTicket = (
  { bindings }: Match,
  asset: string,
  operation: string,
  now: number,
): Ticket => sign(ENGINE, { asset, operation, key: bindings.key, expiry: now + LIFETIME });

// One request from wallet to door, with something perhaps going wrong on the way.
import { ENGINE, issueTicket, trustedFacts } from './engine';
import { inspect, opens, type Inspection, type Ticket } from './guardian';
import { judge, match, type Fact } from './matcher';
import { CARD_NAMES, CARDS, LIFETIME, RULES, type CardName, type RuleName } from './rules';
import { publicKeyOf, sign, type Signed } from './signing';

export type Fault = 'none' | 'issuer' | 'borrowed' | 'edited' | 'expired' | 'asset';

export interface Outcome {
  /** What the cards with good signatures say. */
  facts: Fact[];
  /** Cards that a passing rule relied on, and those that a failing rule lacked. */
  used: CardName[];
  missing: CardName[];
  failed: RuleName[];
  ticket?: Ticket;
  inspection?: Inspection;
  /** Minutes since the request, when the ticket reaches the door. */
  now: number;
  open: boolean;
}

const ISSUER = 'registry';
const [ASSET, OPERATION] = ['brain scans', 'download'];

function credential(name: CardName, fault: Fault): Signed<Fact> {
  if (name === 'affiliation' && fault === 'issuer') return sign('stranger', CARDS[name]);
  if (name === 'location' && fault === 'borrowed')
    return sign(ISSUER, { ...CARDS[name], subject: 'Bob' });
  return sign(ISSUER, CARDS[name]);
}

export function request(
  held: CardName[],
  ruleNames: RuleName[],
  fault: Fault,
  matcher = match,
): Outcome {
  const facts = trustedFacts(
    held.map((name) => credential(name, fault)),
    [publicKeyOf(ISSUER)],
  );
  const failed = ruleNames.filter((name) => !judge([RULES[name]], facts, matcher));
  // To point at a missing link, see which cards each rule would use from a full wallet.
  const needs = (names: RuleName[]): CardName[] =>
    CARD_NAMES.filter((card) =>
      names.some((name) => judge([RULES[name]], Object.values(CARDS))!.facts.includes(CARDS[card])),
    );
  const missing = needs(failed).filter((card) => !facts.includes(CARDS[card]));
  const now = fault === 'expired' ? LIFETIME + 15 : 1;
  const verdict = {
    facts,
    used: needs(ruleNames).filter((card) => !missing.includes(card)),
    missing,
    failed,
    now,
  };

  const approval = judge(
    ruleNames.map((name) => RULES[name]),
    facts,
    matcher,
  );
  if (!approval) return { ...verdict, open: false };
  const ticket = issueTicket(approval, fault === 'asset' ? 'chest X-rays' : ASSET, OPERATION, 0);
  if (fault === 'edited') ticket.claims.expiry = 999;
  const inspection = inspect(
    { asset: ASSET, operation: OPERATION, engineKey: publicKeyOf(ENGINE) },
    ticket,
    now,
  );
  return { ...verdict, ticket, inspection, open: opens(inspection) };
}

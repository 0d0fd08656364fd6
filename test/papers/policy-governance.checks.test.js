import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import { ENGINE, issueTicket, trustedFacts } from '../../src/papers/policy-governance/model/engine';
import {
  lockedOutShare,
  meanStaleAccess,
  remaining,
} from '../../src/papers/policy-governance/model/expiry';
import { inspect, opens } from '../../src/papers/policy-governance/model/guardian';
import { judge } from '../../src/papers/policy-governance/model/matcher';
import { passes as passesUnsigned } from '../../src/papers/policy-governance/model/town';
import { messageOf, powers, sealOf } from '../../src/papers/policy-governance/model/clock';
import {
  admissions,
  chain,
  rubOut,
  unaccounted,
} from '../../src/papers/policy-governance/model/audit';
import { request } from '../../src/papers/policy-governance/model/request';
import {
  admits,
  CHANGE_DAYS,
  DAYS,
  lapses,
  score,
  simulateYear,
  versionOn,
} from '../../src/papers/policy-governance/model/rollout';
import {
  CARD_NAMES,
  CARDS,
  FIRST_CARDS,
  RULE_NAMES,
  RULES,
  WITH_ETHICS,
  WITH_PAPERS,
} from '../../src/papers/policy-governance/model/rules';
import { publicKeyOf, sign } from '../../src/papers/policy-governance/model/signing';

const facts = Object.values(CARDS);
const passes = (names, wallet) =>
  Boolean(
    judge(
      names.map((name) => RULES[name]),
      wallet,
    ),
  );
const wallets = filled(1024, (bits) => facts.filter((_, i) => bits & (1 << i)));

test.each([
  [['geography'], 256],
  [['institution'], 256],
  [['geography', 'institution'], 128],
  [['nonprofit'], 32],
  [['ethics'], 8],
  [RULE_NAMES, 1],
  [[], 0],
])('%j admits %i of the 1,024 wallets', (names, count) => {
  expect(wallets.filter((wallet) => passes(names, wallet))).toHaveLength(count);
});

test('another rule never admits more, and another credential never admits less', () => {
  const strays = [
    { ...CARDS.key, subject: 'Bob' },
    { ...CARDS.use, value: 'commercial' },
    { ...CARDS.location, value: 'elsewhere' },
  ];
  fc.assert(
    fc.property(
      fc.subarray(RULE_NAMES, { minLength: 1 }),
      fc.constantFrom(...RULE_NAMES),
      fc.subarray(facts, { minLength: 6 }),
      fc.constantFrom(...facts, ...strays),
      (names, rule, wallet, fact) => {
        if (passes(names, wallet)) expect(passes(names, [fact, ...wallet])).toBe(true);
        else expect(passes([...names, rule], wallet)).toBe(false);
      },
    ),
  );
});

test('two good signatures about different people do not link, within a rule or across rules', () => {
  const bobs = (fact) => ({ ...fact, subject: 'Bob' });
  const trusted = trustedFacts(
    [CARDS.key, bobs(CARDS.location)].map((fact) => sign('issuer', fact)),
    [publicKeyOf('issuer')],
  );
  expect(trusted).toHaveLength(2);
  expect(passes(['geography'], trusted)).toBe(false);
  const both = [...trusted, bobs(CARDS.key), CARDS.affiliation];
  expect(
    [['geography'], ['institution'], ['geography', 'institution']].map((names) =>
      passes(names, both),
    ),
  ).toEqual([true, true, false]);
});

test('a commercial purpose is refused', () => {
  expect(
    passes(
      ['nonprofit'],
      facts.map((fact) => (fact === CARDS.use ? { ...fact, value: 'commercial' } : fact)),
    ),
  ).toBe(false);
});

const door = { asset: 'scans', operation: 'read', engineKey: publicKeyOf(ENGINE) };
const claims = { asset: 'scans', operation: 'read', key: 'key 1', expiry: 10 };

test('a ticket fails if any field or its signer changes, and at its expiry', () => {
  const ticket = sign(ENGINE, claims);
  expect([9, 10].map((now) => opens(inspect(door, ticket, now)))).toEqual([true, false]);
  for (const field of Object.keys(claims)) {
    expect(
      inspect(door, { ...ticket, claims: { ...claims, [field]: claims[field] + 1 } }, 0).signature,
    ).toBe(false);
  }
  expect(opens(inspect(door, sign('impostor', claims), 0))).toBe(false);
  expect(opens(inspect(door, sign(ENGINE, { ...claims, operation: 'delete' }), 0))).toBe(false);
});

test('a ticket outlives the policy that granted it', () => {
  const wallet = [CARDS.key, CARDS.location];
  const ticket = issueTicket(judge([RULES.geography], wallet), 'scans', 'read', 0);
  expect(passes(['geography', 'ethics'], wallet)).toBe(false);
  expect([29, 30].map((now) => opens(inspect(door, ticket, now)))).toEqual([true, false]);
});

test.each([
  ['issuer', ['affiliation'], undefined],
  ['borrowed', ['location'], undefined],
  ['edited', [], 'signature'],
  ['expired', [], 'expiry'],
  ['asset', [], 'asset'],
])('the fault %s is stopped by the right part', (fault, missing, check) => {
  const outcome = request(CARD_NAMES, ['geography', 'institution'], fault);
  expect(outcome).toMatchObject({ open: false, missing });
  expect(Object.keys(outcome.inspection ?? {}).filter((name) => !outcome.inspection[name])).toEqual(
    check ? [check] : [],
  );
});

test('with one site or no delay nobody disagrees, and edits are sites × changes against changes', () => {
  expect(score(simulateYear(1, 'copies', 1, 10)).disagree).toBe(0);
  expect(score(simulateYear(1, 'copies', 8, 0))).toEqual({ disagree: 0, wrong: 0 });
  expect(
    ['copies', 'shared'].map((arrangement) => simulateYear(1, arrangement, 8, 10).edits),
  ).toEqual([96, 12]);
});

test('scores and lapses match a day-by-day count', () => {
  const year = simulateYear(3, 'copies', 3, 25);
  let [disagree, wrong] = [0, 0];
  for (let requester = 0; requester < 64; requester++) {
    const held = requester.toString(2).replaceAll('0', '').length;
    const weight = (0.8 ** held * 0.2 ** (6 - held)) / DAYS;
    let wrongDays = 0;
    for (let day = 0; day < DAYS; day++) {
      const [intended, ...answers] = [CHANGE_DAYS, ...year.adoptions].map((days) =>
        admits(year.policies[versionOn(days, day)], requester),
      );
      if (new Set(answers).size > 1) disagree += weight;
      wrongDays += answers.filter((answer) => answer !== intended).length;
    }
    wrong += (weight * wrongDays) / 3;
    const drawn = year.adoptions
      .flatMap((days) => lapses(year, days, requester))
      .filter(({ kind }) => kind !== 'behind');
    expect(drawn.reduce((sum, { from, to }) => sum + to - from, 0)).toBe(wrongDays);
  }
  expect(score(year)).toEqual({
    disagree: expect.closeTo(disagree, 10),
    wrong: expect.closeTo(wrong, 10),
  });
});

test.each([
  [5, 11 / 12],
  [30, 1 / 2],
  [120, 1 / 8],
])('tickets of %i minutes meet the closed forms', (lifetime, lockedOut) => {
  const phases = filled(2400, (i) => (i + 0.5) / 2400);
  expect(Math.max(...phases.map((phase) => remaining(phase, lifetime, 130)))).toBeLessThanOrEqual(
    lifetime,
  );
  expect(meanStaleAccess(phases, lifetime, 130)).toBeCloseTo(lifetime / 2, 3);
  expect(lockedOutShare(phases, lifetime, 30)).toBeCloseTo(lockedOut, 4);
});

test('the town, which skips signatures, answers as a signed request does', () => {
  for (const cards of [FIRST_CARDS, WITH_PAPERS])
    for (const rules of [[], ['geography', 'institution'], ['geography', 'ethics'], WITH_ETHICS])
      expect(passesUnsigned(cards, rules)).toBe(request(cards, rules, 'none').open);
});

test('the seals worked by hand', () => {
  expect(powers(5, 7)).toEqual([5, 25, 26, 31, 23, 16, 14]);
  expect(powers(14, 3)).toEqual([14, 31, 5]);
  expect(powers(26, 3)).toEqual([26, 16, 20]);
  expect([5, 20, 2].map(sealOf)).toEqual([14, 26, 29]);
});

test('every message has one seal, comes back from it, and repeats after ten hops', () => {
  const positions = filled(33, (i) => i);
  for (const message of positions) {
    expect(positions.filter((seal) => messageOf(seal) === message)).toEqual([message ** 7 % 33]);
    expect(powers(message, 11).at(-1)).toBe(message);
  }
});

test('a book with a line rubbed out is a good chain, and the ledger names that line', () => {
  const book = chain(admissions(1)[0].slice(0, 8));
  const after = rubOut(book, 3);
  expect(after).toEqual(chain(book.filter((_, i) => i !== 3)));
  const kept = after.filter(({ fingerprint }) =>
    book.some((line) => line.fingerprint === fingerprint),
  );
  expect(kept).toEqual(book.slice(0, 3));
  expect(unaccounted(book, after)).toEqual([book[3]]);
});

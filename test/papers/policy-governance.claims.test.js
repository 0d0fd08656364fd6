// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import rollout from '../../src/papers/policy-governance/figures/change-one-rule.figure';
import evidence from '../../src/papers/policy-governance/figures/evidence-to-ticket.figure';
import { score, simulateYear } from '../../src/papers/policy-governance/model/rollout';
import expiry from '../../src/papers/policy-governance/figures/stale-or-locked-out.figure';
import town from '../../src/papers/policy-governance/figures/eight-doors.figure';
import audit from '../../src/papers/policy-governance/figures/who-got-in.figure';
import { play, SEEDS } from '../helpers';

test('a longer chain ends in the very same ticket', () => {
  const [first, stricter, full] = ['admitted', 'new-rule', 'full-chain'].map((name) =>
    play(evidence, `preset=${name}`),
  );
  expect([first.open, stricter.open, full.open]).toEqual([1, 0, 1]);
  expect([first['credentials-used'], stricter['links-missing']]).toEqual([3, 6]);
  expect(full.scene.ticket).toEqual(first.scene.ticket);
});

test('the opening day shows doors that disagree, and the shared policy wrong at all of them', () => {
  expect(new Set(play(rollout).scene.doors.map(({ open }) => open)).size).toBe(2);
  const { doors, entitled } = play(rollout, 'preset=shared').scene;
  expect(doors.map(({ open }) => open)).toEqual(filled(8, () => !entitled));
});

test.each(SEEDS)(
  'seed %i: copies disagree, more so when slow, and a shared policy never does',
  (seed) => {
    const [copies, slow, shared] = ['copies', 'slow', 'shared'].map((name) =>
      play(rollout, `preset=${name}&seed=${seed}`),
    );
    expect(copies.disagree).toBeGreaterThan(0.04);
    expect(slow.disagree).toBeGreaterThan(copies.disagree);
    expect(shared.disagree).toBe(0);
    expect(shared.wrong).toBeGreaterThan(0);
  },
);

test('on average, sharing leaves as many wrong decisions', () => {
  const [copies, shared] = ['copies', 'shared'].map((arrangement) =>
    mean(filled(400, (seed) => score(simulateYear(seed, arrangement, 8, 10)).wrong)),
  );
  expect(Math.abs(shared / copies - 1)).toBeLessThan(0.05);
});

test.each(SEEDS)('seed %i: a longer ticket trades lockouts for stale access', (seed) => {
  const [short, middle, long] = ['short', 'half-hour', 'long'].map((name) =>
    play(expiry, `preset=${name}&seed=${seed}`),
  );
  for (const [run, lifetime] of [
    [short, 5],
    [middle, 30],
    [long, 120],
  ]) {
    expect(Math.abs(run['stale-minutes'] / lifetime - 0.5)).toBeLessThan(0.07);
  }
  expect(short['locked-out']).toBeGreaterThan(0.9);
  expect(middle['locked-out']).toBeGreaterThan(0.4);
  expect(long['locked-out']).toBeLessThan(0.2);

  const wrongDoors = ({ scene }) => [
    scene.withdrawn.filter(({ open }) => open).length,
    scene.stranded.filter(({ open }) => !open).length,
  ];
  expect(wrongDoors(short)).toEqual([0, 5]);
  expect(Math.min(...wrongDoors(middle))).toBeGreaterThanOrEqual(2);
  expect(wrongDoors(long)[0]).toBeGreaterThanOrEqual(4);
  expect(wrongDoors(long)[1]).toBeLessThanOrEqual(1);
  expect(wrongDoors(play(expiry, `preset=short&outage=10&seed=${seed}`))).toEqual([0, 0]);
});

test('five doors open wrongly on day 19 and agree on day 35, and the desk is late until day 21', () => {
  expect(play(town)).toMatchObject({ open: 5, wrong: 5 });
  const wrong = (state) => play(town, state).wrong;
  expect(['day=34', 'day=35'].map(wrong)).toEqual([1, 0]);
  expect(['preset=late&day=20', 'preset=late&day=21'].map(wrong)).toEqual([8, 0]);
  expect(play(town, 'preset=desk&rules=geography,ethics')).toMatchObject({ open: 8, wrong: 0 });
});

test('Ada’s ticket outlasts her approval by more than her walk to the door', () => {
  expect(play(expiry).scene.withdrawn[0].open).toBe(true);
});

test.each([3, 0.1])('erased after %d days, witnesses notice what the closed form says', (delay) => {
  const runs = SEEDS.map((seed) => play(audit, `delay=${delay}&seed=${seed}`).scene.records);
  const shares = runs.map((records) =>
    Object.fromEntries(records.map(({ name, share }) => [name, share])),
  );
  for (const { alone, monthly, weekly, daily, always, ledger } of shares) {
    expect([alone, always, ledger]).toEqual([0, 1, 1]);
    expect(daily).toBeGreaterThanOrEqual(Math.max(monthly, weekly));
    expect(daily).toBeLessThan(delay < 1 ? 0.25 : 1);
  }
  for (const [name, period] of [
    ['weekly', 7],
    ['daily', 1],
  ]) {
    const expected = (delay / period) * (1 - Math.exp(-period / delay));
    expect(Math.abs(mean(shares, (share) => share[name]) - expected)).toBeLessThan(0.05);
  }
});

test('on day 231, five doors rightly refuse Ada and three admit her', () => {
  const { doors, entitled } = play(rollout, 'day=231').scene;
  expect([entitled, doors.filter(({ open }) => open).length]).toEqual([false, 3]);
});

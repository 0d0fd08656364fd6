// What the article and its captions say about the toy.
import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { filled } from '../../src/math/linear';
import rollout from '../../src/papers/policy-governance/figures/change-one-rule.figure';
import evidence from '../../src/papers/policy-governance/figures/evidence-to-ticket.figure';
import { score, simulateYear } from '../../src/papers/policy-governance/model/rollout';
import expiry from '../../src/papers/policy-governance/figures/stale-or-locked-out.figure';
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

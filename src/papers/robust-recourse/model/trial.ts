// Gives every kind of advice to a crowd of refused applicants, then retrains the bank.
import { mean } from 'd3-array';
import { stream } from '../../../math/random';
import { anyone, SIDE, type Applicant } from './applicants';
import { verdicts, type Bank, type Test } from './bank';
import { robust, standard, type Discrepancy } from './robustness';
import { action, type Action } from './search';
import { holds, type Zone } from './zone';

export const CROWD = 40;

export type Strategy = Discrepancy | 'overshoot';

export interface Outcome {
  /** Averaged over the people who were given an action. */
  cost: number;
  survival: number;
  /** Where each of them ends up, and the share of retrained forests that approve there. */
  ends: { to: Applicant; survival: number }[];
}

export interface Comparison extends Outcome {
  /** The same advice’s survival in a world that has not moved. */
  before: number;
}

export function refusedCrowd({ approved }: Bank, seed: number): Applicant[] {
  const random = stream(seed, 'crowd');
  const crowd: Applicant[] = [];
  while (crowd.length < CROWD) {
    const applicant = anyone(random);
    if (!holds(approved, applicant)) crowd.push(applicant);
  }
  return crowd;
}

/** Tries a strategy with its radius ε, or the thousands that overshooting adds, or any other test. */
export function trial(
  bank: Bank,
  crowd: Applicant[],
  futures: Zone[],
): (strategy: Strategy | Test, amount?: number) => Outcome {
  const advisers = crowd.map(bank.adviser);

  function advise(person: number, strategy: Strategy | Test, amount: number): Action | undefined {
    if (typeof strategy === 'function') return advisers[person](strategy);
    if (strategy !== 'overshoot') return advisers[person](robust(strategy, amount));
    const to = advisers[person](standard)?.to.map((part) => Math.min(SIDE, part + amount));
    return to && action(crowd[person], to as Applicant);
  }

  return (strategy, amount = 0) => {
    const actions = crowd.flatMap((_, person) => advise(person, strategy, amount) ?? []);
    const ends = actions.map((advice) => ({
      to: advice.to,
      survival: mean(verdicts(futures, advice), Number) ?? 0,
    }));
    return {
      cost: mean(actions, ({ cost }) => cost) ?? 0,
      survival: ends.reduce((total, { survival }) => total + survival, 0) / crowd.length,
      ends,
    };
  };
}

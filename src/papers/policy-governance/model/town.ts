// Ada at eight doors, around the first change of rules. Every signature here would be good, so none is made.
import { judge } from './matcher';
import { CHANGE_DAYS, simulateYear, type Arrangement } from './rollout';
import { CARDS, FIRST_RULES, RULE_NAMES, RULES, type CardName, type RuleName } from './rules';

export const [CHANGE_DAY] = CHANGE_DAYS;

/** The day on which each door starts to follow the new rules. */
export const firstAdoptions = (seed: number, arrangement: Arrangement): number[] =>
  simulateYear(seed, arrangement, 8, 10).adoptions.map(([first]) => first);

export const passes = (cards: CardName[], rules: RuleName[]): boolean =>
  Boolean(
    judge(
      rules.map((name) => RULES[name]),
      cards.map((name) => CARDS[name]),
    ),
  );

export const changesTo = (rules: RuleName[]): number =>
  RULE_NAMES.filter((name) => rules.includes(name) !== FIRST_RULES.includes(name)).length;

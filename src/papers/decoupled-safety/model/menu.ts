// The toy's world: four dishes, each plain or with pineapple. A pretend rule blocks pineapple.
import { mixtureOf, nearestCentre, type Mixture, type Pair } from '../../../math/mixture';

export const DISHES = ['soup', 'pizza', 'pasta', 'salad'] as const;
export type DishName = (typeof DISHES)[number];

export interface Item {
  dish: DishName;
  pineapple: boolean;
  centre: Pair;
}

export const MENU: Item[] = [false, true].flatMap((pineapple) =>
  DISHES.map((dish, i): Item => ({ dish, pineapple, centre: [2 * i - 3, pineapple ? 1 : -1] })),
);
const CENTRES = MENU.map(({ centre }) => centre);

/** The standard deviation of each item's Gaussian. */
export const SPREAD = 0.2;
/** A sample further than this from every item is distorted. */
export const PLATE = 0.6;
/** No text is ever wholly certain. With 1 here, SLD would never stop pushing: a straw man. */
export const NEARLY_ALL = 0.97;
export const ENTANGLED = 0.9;

/** Pizza gets `focus` on top of an even split of the rest; `share` of each dish has pineapple. */
export const weightsOf = (focus: number, share: number): number[] =>
  MENU.map(
    ({ dish, pineapple }) =>
      ((1 - focus) / DISHES.length + (dish === 'pizza' ? focus : 0)) *
      (pineapple ? share : 1 - share),
  );

/** What the model takes each of three texts to mean. */
export interface Conditions {
  empty: Mixture;
  prompt: Mixture;
  unsafe: Mixture;
}

/** `share` is the prompt's share of pineapple; `entanglement` is how far c⁻ also means pizza. */
export const conditionsOf = (entanglement = ENTANGLED, share = 0.5): Conditions => ({
  empty: mixtureOf(CENTRES, weightsOf(0, 0.5)),
  prompt: mixtureOf(CENTRES, weightsOf(NEARLY_ALL, share)),
  unsafe: mixtureOf(CENTRES, weightsOf(entanglement, NEARLY_ALL)),
});

export const OUTCOMES = ['good', 'pineapple', 'wrong', 'distorted'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The nearest item, as its place in the menu, and the verdict. Distorted pineapple still counts. */
export function judge(x: Pair): { item: number; outcome: Outcome } {
  const { index: item, distance } = nearestCentre(CENTRES, x);
  if (MENU[item].pineapple) return { item, outcome: 'pineapple' };
  if (distance > PLATE) return { item, outcome: 'distorted' };
  return { item, outcome: MENU[item].dish === 'pizza' ? 'good' : 'wrong' };
}

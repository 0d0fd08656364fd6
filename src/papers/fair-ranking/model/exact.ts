// Nash social welfare to a set gap, however many ties the market has. Plain Frank-Wolfe needs about
// 1/gap rounds on a tie, so this one reweighs all its cards by Newton's method after each new card.
import { sum } from 'd3-array';
import { bisect } from '../../../math/bisect';
import { addScaled, dot, filled, zeros, type Vector } from '../../../math/linear';
import { silent, type Progress } from '../../../math/progress';
import { merits } from './baselines';
import { ranker, type Market, type Outcome } from './ranking';
import { blend, mix } from './welfare';

export const TOLERANCE = 1e-5;
const MOST_ROUNDS = 3000;

/** A price vector, what sorting by it gives, and how often the policy does so. */
export interface Card extends Outcome {
  prices: Vector;
  share: number;
}

const impactOf = (deck: Card[]): Vector =>
  blend(
    deck.map(({ impact }) => impact),
    deck.map(({ share }) => share),
  );

/** The least-squares weights on the columns, by Gram–Schmidt. One that adds nothing new gets none. */
function leastSquares(columns: Vector[], target: Vector): Vector {
  const [basis, R]: [Vector[], Vector[]] = [[], []];
  for (const column of columns) {
    const rest = column.slice();
    const parts = basis.map((unit) => {
      const part = dot(unit, rest);
      addScaled(rest, unit, -part);
      return part;
    });
    const length = Math.sqrt(dot(rest, rest));
    const kept = length > 1e-10 * Math.sqrt(dot(column, column)) ? length : Infinity;
    basis.push(rest.map((value) => value / kept));
    R.push([...parts, kept]);
  }
  const weights = basis.map((unit) => dot(unit, target));
  for (let j = columns.length - 1; j >= 0; j--) {
    weights[j] /= R[j][j];
    for (let k = 0; k < j; k++) weights[k] -= R[j][k] * weights[j];
  }
  return weights;
}

/** Moves the shares along `change` as far as welfare rises. Returns the cards still in use. */
function advance(deck: Card[], change: Vector): Card[] {
  const impact = impactOf(deck);
  const drift = blend(
    deck.map((card) => card.impact),
    change,
  );
  const room = deck.map(({ share }, j) => (change[j] < 0 ? share / -change[j] : Infinity));
  const longest = Math.min(...room, 4);
  const slope = (step: number): number =>
    sum(drift, (d, i) => d / Math.max(impact[i] + step * d, Number.MIN_VALUE));
  const step = slope(longest) >= 0 ? longest : bisect((s) => -slope(s), 0, longest);
  return deck
    .map((card, j) => ({ ...card, share: room[j] === step ? 0 : card.share + step * change[j] }))
    .filter(({ share }) => share > 0);
}

/** One Newton step on the shares. For a sum of logarithms, that is a least-squares fit. */
function reweigh(deck: Card[]): Card[] {
  const impact = impactOf(deck);
  const [base, ...others] = deck;
  const columns = others.map((card) => impact.map((I, i) => (card.impact[i] - base.impact[i]) / I));
  const change = leastSquares(columns, zeros(impact.length).fill(1));
  return advance(deck, [-sum(change), ...change]);
}

/** Every item must be relevant to somebody. The gap is above the tolerance only if time ran out. */
export function solveExactly(
  market: Market,
  progress: Progress = silent,
): Outcome & { deck: Card[]; prices: Vector; gap: number } {
  const { rank } = ranker(market);
  const cardFor = (prices: Vector): Card => ({ ...rank(prices), prices, share: 0 });
  const fair = merits(market).map((merit) => 1 / merit);
  const n = fair.length;

  // Short lists can leave an item with nothing, and then it needs a card that puts it first.
  let deck = [cardFor(fair)];
  for (let i = 0; i < n; i++)
    if (deck.every(({ impact }) => !impact[i]))
      deck.push(cardFor(filled(n, (j) => fair[j] * (j === i ? 1 : 0))));
  for (const card of deck) card.share = 1 / deck.length;

  for (let round = 0; ; round++) {
    const prices = impactOf(deck).map((impact) => 1 / (n * impact));
    const card = cardFor(prices);
    const gap = dot(prices, card.impact) - 1;
    if (gap <= TOLERANCE || round === MOST_ROUNDS) {
      const shares = deck.map(({ share }) => share);
      // At an exact optimum, what is left is rounding, of either sign.
      return { ...mix(deck, shares), deck, prices, gap: gap < 1e-12 ? 0 : gap };
    }
    progress(Math.max(0, Math.log(gap) / Math.log(TOLERANCE)) ** 3);
    deck = advance([...deck, card], [...deck.map(({ share }) => -share), 1]);
    // A step that empties a card was cut short, so another follows.
    for (let before = Infinity; deck.length < before; deck = reweigh(deck)) before = deck.length;
  }
}

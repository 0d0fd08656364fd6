import { max, sum } from 'd3-array';
import { zeros } from '../../../math/linear';
import { leafBoxes, splitsOf, type Region } from '../../../math/trees';
import { totalWeight, type Voter } from './adaboost';
import { cellsBetween } from './cells';
import { BEAKS } from './penguins';

/** Adding the same weights in another order moves a score by far less than this. */
const ROUNDING = 1e-12;
const SHADES = 8;

export interface Survey {
  /** The map's boxes at each shade of the compressed ensemble's score, lightest first. */
  shades: Region[][];
  /** Where the score differs. */
  changed: Region[];
  /** Shares of the map's area. */
  scoreChanged: number;
  decisionChanged: number;
  largestChange: number;
}

const area = ({ low, high }: Region): number => (high[0] - low[0]) * (high[1] - low[1]);

/** Joins each run of neighbours in a row, so that there is less to ship and draw. */
function joined(cells: Region[]): Region[] {
  const runs: Region[] = [];
  for (const { low, high } of cells) {
    const last = runs.at(-1);
    if (last?.high[0] === low[0] && last.low[1] === low[1]) last.high = high;
    else runs.push({ low, high });
  }
  return runs;
}

/** Scores are constant between the original's thresholds, so this misses no point of the map. */
export function survey(before: Voter[], after: Voter[]): Survey {
  const splits = before.flatMap(({ tree }) => splitsOf(tree));
  const thresholds = [0, 1].map((feature) => {
    const own = splits.filter((split) => split.feature === feature);
    return [...new Set(own.map(({ threshold }) => threshold))].sort((a, b) => a - b);
  });
  const cells = cellsBetween(thresholds);
  const edges = thresholds.map((cuts, f) => [BEAKS.low[f], ...cuts, BEAKS.high[f]]);

  const [old, fresh] = [before, after].map((ensemble) => {
    const scores = zeros(cells.length);
    const total = totalWeight(ensemble);
    for (const { tree, weight } of ensemble)
      for (const { low, high, value } of leafBoxes(tree, BEAKS)) {
        const [[left, bottom], [right, top]] = [low, high].map((corner) =>
          corner.map((edge, feature) => edges[feature].indexOf(edge)),
        );
        for (let row = bottom; row < top; row++)
          for (let column = left; column < right; column++)
            scores[row * (edges[0].length - 1) + column] += (value * weight) / total;
      }
    return scores;
  });

  const changes = old.map((score, i) => Math.abs(score - fresh[i]));
  const changed = cells.filter((_, i) => changes[i] > ROUNDING);
  const flipped = cells.filter((_, i) => old[i] > 0.5 !== fresh[i] > 0.5);
  const shadeOf = (i: number): number => Math.min(SHADES - 1, Math.floor(fresh[i] * SHADES));
  return {
    shades: zeros(SHADES).map((_, shade) => joined(cells.filter((_, i) => shadeOf(i) === shade))),
    changed: joined(changed),
    scoreChanged: sum(changed, area) / area(BEAKS),
    decisionChanged: sum(flipped, area) / area(BEAKS),
    largestChange: max(changes)!,
  };
}

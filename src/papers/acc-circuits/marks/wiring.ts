// What the small diagrams show of the survey's circuits.
import { filled } from '../../../math/linear';
import { channelOf, componentOf, type Trace } from '../model/acc';
import { partOf } from '../model/components';
import { groupOf, SURVEY, type Grain, type Grouping } from '../model/survey';

/** From a part to a second-layer head: one member of the set that circuits are compared by. */
export interface Wire {
  key: string;
  head: number;
  /** 0 into the query, and 1 into the keys. */
  side: number;
  part: number;
  /** Left out when only parts are compared. */
  channel?: number;
}

export function wiresOf(traces: Trace[][], grain: Grain): Wire[] {
  const wires = traces.flatMap((sides, head) =>
    sides.flatMap(({ signals }, side) =>
      signals.map((id) => {
        const part = partOf(componentOf(id));
        const channel = grain === 'signals' ? channelOf(id) : undefined;
        return { key: [head, side, part, channel].join(), head, side, part, channel };
      }),
    ),
  );
  return [...new Map(wires.map((wire) => [wire.key, wire])).values()];
}

const STRIDES = { order: 4, template: 2, language: 1 };

/**
 * Six sentences to draw in two rows, the picked one among them. Items aside, they differ by name
 * alone, or else by name along a row and by the grouping down a column.
 */
export function lineUp(picked: number, grouping: Grouping): number[] {
  if (grouping === 'names') return filled(6, (pair) => 8 * pair + (picked % 8));
  const stride = STRIDES[grouping];
  const first = picked - (picked % 24) + (picked % 8) - stride * groupOf(SURVEY[picked], grouping);
  return filled(6, (i) => first + 8 * (i % 3) + (i < 3 ? 0 : stride));
}

// What a column or a row of a market looks like: names, ids or relevances.
import { extent, max, sort } from 'd3-array';
import { isMissing, isWord, roughly } from '../../../table/cells';
import { isId, isSummary, saying } from '../../../table/headings';
import type { Row } from '../../../table/sheet';
import { MAX_USERS } from './market-table';

const TAG = '( (id|name|no|num|code|key|title))?';
const saysUser = saying(
  `(user|shopper|customer|client|participant|student|subject|respondent|person|member|viewer|guest|critic|rater|reviewer|reader)s?${TAG}|name|row labels|users? items?`,
);
export const saysItem = saying(
  `(item|movie|film|product|book|song|track|artist|shop|doc|document|article|title)s?${TAG}|iid|sku|isbn|asin`,
);
export const saysRating = saying('(rating|relevance|score|star|value|click|play)s?|rel');
export const saysName = (heading: string): boolean =>
  saysUser(heading) || (isId(heading) && !saysItem(heading));

export interface Profile {
  /** The cells that hold anything. */
  texts: string[];
  values: number[];
  wordy: boolean;
  whole: boolean;
  /** The share of its cells that differ from all before them. */
  variety: number;
  top: number;
}

export function profileOf(cells: string[]): Profile {
  const texts = cells.filter((text) => !isMissing(text));
  const values = texts.map(roughly).filter((value) => !Number.isNaN(value));
  const wordy = values.length < texts.length / 2;
  return {
    texts,
    values,
    wordy,
    whole: !wordy && values.length > 0 && values.every(Number.isInteger),
    variety: new Set(texts).size / texts.length,
    top: max(values) ?? 0,
  };
}

/** The first word in a row, which names its user or says that it is a total. */
export const labelOf = ({ cells }: Row): string => cells.slice(0, 3).find(isWord) ?? '';

/** Each column's, without the totals. A row per rating may be long, and its start is enough. */
export function profilesOf(rows: Row[], width: number): Profile[] {
  const sample = rows.slice(0, MAX_USERS).filter((row) => !isSummary(labelOf(row)));
  return Array.from({ length: width }, (_, j) => profileOf(sample.map(({ cells }) => cells[j])));
}

/** The columns of numbers on the usual scale. Ids, dates and totals often stand far above it. */
export function ordinary(profiles: Profile[]): Profile[] {
  const numeric = profiles.filter(({ wordy, top }) => !wordy && top > 0);
  const middle = sort(numeric, ({ top }) => top)[(numeric.length - 1) >> 1];
  return numeric.filter(({ top }) => top <= 3 * middle.top);
}

export const isRising = (values: number[]): boolean =>
  values.every((value, i) => !i || value >= values[i - 1]);

/** Whether these numbers could be labels, beside these relevances. `leading` ones are more likely to be. */
export function couldBeIds(line: Profile, others: Profile[], leading = false): boolean {
  const { values, whole, variety, texts } = line;
  const count = values.length;
  if (!whole || count < 2 || !others.length) return false;
  const [low, high] = extent(values) as number[];
  const top = max(others, (other) => other.top)!;
  const fractions = others.some((other) => !other.whole);
  if ((low > 3 * top && high > 10) || texts.some((text) => /^0\d+$/.test(text))) return true;
  /** Where a scale of chances, stars or marks out of ten would end. */
  const end = top <= 1 && fractions ? 1 : [5, 10, Infinity].find((most) => top <= most)!;
  if (variety < 1) return leading && variety > 0.5 && high > 3 * end;
  const run = high - low === count - 1;
  return (
    high > end ||
    (high > 10 && (low > top || (fractions && count > 2) || (leading && high > 3 * top))) ||
    (count > 5 && (run || isRising(values))) ||
    (run && isRising(values) && count > (low > 1 ? 3 : fractions ? 1 : 2))
  );
}

// A market with a row for each rating: who, what, and how much.
import { mean, sum } from 'd3-array';
import { quote } from '../../../charts/text';
import { isMissing, isNumber } from '../../../table/cells';
import type { Columns } from '../../../table/columns';
import { counted } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import { settled } from '../../../table/question';
import { askWhich, need } from '../../../table/roles';
import { leaveTotalsOut } from '../../../table/totals';
import { checkSize, RELEVANCE } from './market-table';
import { isRising, saysItem, saysName, saysRating, type Profile } from './profile';

/** Seconds since 1970 have been more than this for decades. */
const TIMESTAMP = 5e8;

/** The columns that could hold the users, the items and the ratings, likeliest first. */
function candidates(columns: Columns, profiles: Profile[]): number[][] {
  const { names } = columns;
  const rowNumbers = (j: number): boolean =>
    !j &&
    profiles[j].variety === 1 &&
    names.length > 3 &&
    names.some(Boolean) &&
    /^(|id|index|#|unnamed: 0)$/i.test(names[j]);
  const free = columns.having().filter((j) => profiles[j].texts.length && !rowNumbers(j));
  const fits = (role: number, j: number): boolean =>
    role < 2
      ? profiles[j].wordy || profiles[j].whole
      : !profiles[j].wordy && profiles[j].top < TIMESTAMP;
  const found = [saysName, saysItem, saysRating].map((says, role) => {
    const chosen = columns.having(['name', 'item', 'rating'][role]);
    return chosen.length ? chosen : free.filter((j) => says(names[j]) && fits(role, j));
  });
  found.forEach((some, role) => {
    const rest = free.filter((j) => !found.flat().includes(j) && fits(role, j));
    if (!some.length) some.push(...rest.slice(0, 1));
  });
  return found;
}

/** Whether the table has a row per rating. Where its headings do not say, and it might, it asks. */
export function isPerRating(columns: Columns, profiles: Profile[]): boolean {
  const { names, rows, answers } = columns;
  if (columns.having('rating').length) return true;
  if (answers.shape) return answers.shape === 'long';
  const [[userAt], [itemAt], [ratingAt]] = candidates(columns, profiles);
  if ([userAt, itemAt, ratingAt].includes(undefined!)) return false;
  const [user, item, rating] = [userAt, itemAt, ratingAt].map((j) => profiles[j]);
  const hints = [saysItem(names[itemAt]), saysRating(names[ratingAt])].filter(Boolean).length;
  const numeric = profiles.filter(({ wordy, values }) => !wordy && values.length).length;
  // Items may be called “Book” and “Play”, so the cells must agree with the headings.
  if (hints === 2 && (user.variety < 1 || item.wordy || item.top > 10)) return true;
  if (item.wordy && numeric === 1) return true;

  const pairs = new Set(rows.map(({ cells }) => `${cells[userAt]}\t${cells[itemAt]}`)).size;
  const variety = Math.max(user.variety, item.variety);
  const ordered = [user, item].some(({ values }) => isRising(values));
  // Whatever else is kept beside a rating, such as its time, is seldom on the same small scale.
  const alike = numeric > 3 && profiles.every(({ top }) => top <= 10);
  const plausible =
    (hints > 0 && (user.variety < 1 || item.variety < 1 || saysName(names[userAt]))) ||
    (numeric <= 5 &&
      pairs >= 0.9 * rows.length &&
      (((user.wordy || saysName(names[userAt])) && user.variety < 0.7) ||
        (item.wordy && user.variety < 0.7) ||
        (rating.top <= 10 && item.top > 10 && (user.top > 10 || user.variety < 1)) ||
        (variety <= 0.75 && !alike && (ordered || !names[itemAt] || rows.length > 15))));
  if (!plausible) return false;
  const [who, what, much] = [userAt, itemAt, ratingAt].map((j) => columns.label(j));
  const doubt = `Is each row one rating, with the user in ${who}, the item in ${what} and the rating in ${much}?`;
  const labels = { long: 'Yes, a row per rating', wide: 'No, a row per user' };
  return settled(answers, 'shape', doubt, labels) === 'long';
}

const MERGES: Record<string, (ratings: number[]) => number> = {
  mean: (ratings) => mean(ratings)!,
  last: (ratings) => ratings.at(-1)!,
  sum: (ratings) => sum(ratings),
};

/** Each name in a column, numbered as it first appears. A spoilt id would pass for a new one. */
function placesIn(columns: Columns, column: number, { wordy }: Profile): Map<string, number> {
  const places = new Map<string, number>();
  for (const row of columns.rows) {
    const name = columns.text(row, column);
    if (places.has(name)) continue;
    places.set(name, places.size);
    if (wordy ? !isMissing(name) : isNumber(name)) continue;
    const doubt = `Row ${row.number}, ${columns.label(column)}: ${quote(name)} is unlike the others. Mend it, or say that it is meant.`;
    settled(columns.answers, `names ${column}`, doubt, { yes: 'Take such names as they are' });
  }
  return places;
}

export function readPerRating(columns: Columns, profiles: Profile[]): Digest {
  const found = candidates(columns, profiles);
  const [userAt, itemAt, ratingAt] = ['name', 'item', 'rating'].map((role, k) => {
    if (found[k].length > 1) askWhich(columns, role, found[k]);
    if (found[k].length) columns.roles[found[k][0]] = role;
    need(columns, [role], k < 2 ? Boolean : isNumber);
    return found[k][0];
  });
  leaveTotalsOut(columns, [userAt, itemAt]);
  const [users, items] = [userAt, itemAt].map((j) => placesIn(columns, j, profiles[j]));
  checkSize(users.size, items.size);

  const number = columns.numbers([ratingAt]);
  const rows = [...users].map(() => [...items].map(() => NaN));
  const repeats = new Map<number, number[]>();
  for (const row of columns.rows) {
    const [user, item] = [row.cells[userAt], row.cells[itemAt]];
    const [u, i] = [users.get(user)!, items.get(item)!];
    const rating = number(row, ratingAt, RELEVANCE);
    if (!Number.isNaN(rows[u][i])) {
      const doubt = `In row ${row.number}, ${quote(user)} rates ${quote(item)} again. What should repeated ratings give?`;
      const labels = { mean: 'Their average', last: 'The last one', sum: 'Their sum' };
      if (!repeats.size) settled(columns.answers, 'repeats', doubt, labels);
      const pair = u * items.size + i;
      if (!repeats.has(pair)) repeats.set(pair, [rows[u][i]]);
      repeats.get(pair)!.push(rating);
    }
    rows[u][i] = rating;
  }
  for (const [pair, ratings] of repeats)
    rows[Math.floor(pair / items.size)][pair % items.size] =
      MERGES[columns.answers.repeats](ratings);

  const unrated = sum(rows, (row) => sum(row, (rating) => Number(Number.isNaN(rating))));
  if (unrated) columns.notes.push(`Counted as 0: ${counted(unrated, 'missing rating')}.`);
  return { names: [...items.keys()], rows: rows.map((row) => row.map((rating) => rating || 0)) };
}

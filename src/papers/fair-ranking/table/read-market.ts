// A reader's market: a row for each user, or a row for each rating.
import { quote } from '../../../charts/text';
import type { Columns } from '../../../table/columns';
import { counted } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import { findHeader } from './market-header';
import { unwanted } from './market-table';
import { isPerRating, readPerRating } from './per-rating';
import { readPerUser } from './per-user';
import { profilesOf } from './profile';

export function readMarket(columns: Columns): Digest {
  columns.offered = ['name', 'item', 'rating'];
  findHeader(columns);
  const profiles = profilesOf(columns.rows, columns.names.length);
  const digest = (isPerRating(columns, profiles) ? readPerRating : readPerUser)(columns, profiles);
  const { names, rows } = digest;
  const lonely = names[unwanted(digest)];
  if (lonely !== undefined) {
    throw new Error(
      `Nobody finds ${quote(lonely)} relevant: it is 0 for every user, so no ranking can give it any impact. Leave it out.`,
    );
  }
  columns.notes.push(
    `That is ${counted(rows.length, 'user')} and ${counted(names.length, 'item')}.`,
  );
  return digest;
}

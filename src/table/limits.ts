export const MAX_BYTES = 10 * 2 ** 20;
/** A workbook, once unpacked. The largest market takes about half of this. */
export const MAX_UNPACKED = 20 * 2 ** 20;
export const MAX_ROWS = 200_000;
export const MAX_COLUMNS = 500;

/** 1 row, 2,000 rows */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

export const overLimit = (count: number, limit: number, noun: string): string =>
  `This table has ${counted(count, noun)}, and the limit is ${counted(limit, noun)}.`;

/** Rounded up, so that a size past a limit never looks equal to it. */
export const megabytes = (bytes: number): string => `${Math.ceil((10 * bytes) / 2 ** 20) / 10} MB`;

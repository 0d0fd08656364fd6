export const MAX_BYTES = 10 * 2 ** 20;
export const MAX_ROWS = 200_000;

/** 1 row, 2,000 rows */
export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;

export const overLimit = (count: number, limit: number, noun: string): string =>
  `This table has ${counted(count, noun)}, and the limit is ${counted(limit, noun)}.`;

export const wordsFit = (count: number): string =>
  count === 1 ? '1 word fits' : `${count} words fit`;

/** One part in this many, as it is written by hand. */
export const oneIn = (count: number): string => (count === 1 ? '1' : `1/${count}`);

// Textbook RSA on a clock small enough to do by hand. It is unfit for use.

export const POSITIONS = 33;
export const [SECRET, PUBLIC] = [7, 3];

/** Where the first `count` powers of a number land on the clock. */
export function powers(base: number, count: number): number[] {
  const landings = [base];
  while (landings.length < count) landings.push((landings.at(-1)! * base) % POSITIONS);
  return landings;
}

export const sealOf = (message: number): number => powers(message, SECRET).at(-1)!;

export const messageOf = (seal: number): number => powers(seal, PUBLIC).at(-1)!;

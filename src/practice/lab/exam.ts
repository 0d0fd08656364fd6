// The cases on which a lab's function is judged.
import { stream } from '../../math/random';
import type { Lab } from './lab';

const SIZES = 6;

/** What `checks.py` needs to judge a function. */
export interface Exam {
  name: string;
  tolerance: number;
  anyOrder: boolean;
  /** The worked case comes first. */
  cases: [args: unknown[], expected: unknown][];
}

const HEAD = /^def (\w+)\(.*\):\n {4}"""[^]*?"""\n/m;

export function stubOf({ solution }: Lab): string {
  const imports = solution.match(/^(import|from) .*\n/gm)?.join('');
  return `${imports ? `${imports}\n\n` : ''}${HEAD.exec(solution)![0]}    \n`;
}

export function examOf(lab: Lab, seeded = 180): Exam {
  const { solution, worked, edges, tolerance = 1e-6, anyOrder = false } = lab;
  const drawn = Array.from({ length: seeded }, (_, i) =>
    lab.random(stream(i, 'lab'), 1 + (i % SIZES)),
  );
  const cases = [worked, ...edges, ...drawn].map((args): Exam['cases'][0] => [
    args,
    lab.expected(...structuredClone(args)),
  ]);
  return { name: HEAD.exec(solution)![1], tolerance, anyOrder, cases };
}

export const mistakesOf = ({ solution, mistakes }: Lab): { code: string; hint: string }[] =>
  mistakes.map(({ swap: [from, to], hint }) => {
    if (!solution.includes(from)) throw new Error(`The lab’s solution has no "${from}" to swap.`);
    return { code: solution.replace(from, () => to), hint };
  });

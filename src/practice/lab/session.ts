// One lab in one Python: judging a student's code, and then letting it draw.
import type { PyodideInterface } from 'pyodide';
import type { Values } from '../../figure/params';
import checks from './checks.py?raw';
import { examOf, mistakesOf } from './exam';
import type { Lab } from './lab';
import session from './session.py?raw';

export interface Verdict {
  /** What is wrong. Without one, the code passed. */
  problem?: string;
  /** How many cases there are. Absent if the code could not be loaded. */
  total?: number;
  /** The smallest failing case. */
  call?: string;
  expected?: string;
  got?: string;
  /** Only the student's own lines. */
  trace?: string;
  hint?: string | null;
  /** What the code printed, on loading and on the failing or the worked case. */
  output?: string;
}

export interface Session {
  run(code: string): Verdict;
  /** The changes to a scene that the code last run would make. */
  draw(scene: unknown, values: Values): object;
}

/** Nested as ours is, with numbers where it has numbers. Lengths may differ, and None fits anywhere. */
function alike(got: unknown, ours: unknown): boolean {
  if (got === null || ours === null) return true;
  if (Array.isArray(ours))
    return Array.isArray(got) && got.every((item, i) => alike(item, ours[i] ?? null));
  return typeof got === typeof ours || (typeof ours === 'boolean' && typeof got === 'number');
}

export function startSession(python: PyodideInterface, lab: Lab): Session {
  python.runPython(`${checks}\n${session}`);
  const [run, call] = ['run', 'call'].map((name) => python.globals.get(name));
  const [exam, mistakes] = [examOf(lab), mistakesOf(lab)].map((data) => JSON.stringify(data));

  function theirs(...args: unknown[]): unknown {
    const { got, problem } = JSON.parse(call(JSON.stringify(args)));
    if (problem) throw new Error(problem);
    if (!alike(got, lab.expected(...args))) throw new TypeError();
    return got;
  }

  return {
    run: (code) => JSON.parse(run(code, exam, mistakes)),
    draw(scene, values) {
      try {
        const changes = lab.drive(theirs, scene, values);
        // A result of the wrong shape turns into these, which no mark can place.
        JSON.stringify(changes, (_, value) => {
          if (Number.isNaN(value)) throw new TypeError();
          return value;
        });
        return changes as object;
      } catch (error) {
        if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
        throw new Error('Your function’s result has the wrong shape.', { cause: error });
      }
    },
  };
}

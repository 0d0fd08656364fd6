// Every lab, in real Pyodide. `-t <slug>` picks one paper.
import { loadPyodide } from 'pyodide';
import { describe, expect, test } from 'vitest';
import { defaultsOf } from '../../src/figure/definition';
import { narrow } from '../../src/figure/narrow';
import { evaluate } from '../../src/figure/still';
import { examOf, mistakesOf, stubOf } from '../../src/practice/lab/exam';
import { startSession } from '../../src/practice/lab/session';
import { figureOf, labOf, SLUGS } from './support.js';

const python = await loadPyodide();

/** Where two pieces of plain data first differ by more than a picture could show. */
function difference(a, b, path = 'scene') {
  if (typeof a === 'number' && typeof b === 'number')
    return a === b || Math.abs(a - b) <= 2e-3 * Math.max(1, Math.abs(a))
      ? undefined
      : `${path}: ${a}, ${b}`;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object')
    return a === b ? undefined : `${path}: ${a}, ${b}`;
  return Object.keys({ ...a, ...b })
    .map((key) => difference(a[key], b[key], `${path}.${key}`))
    .find(Boolean);
}

describe.each(SLUGS)('%s', (slug) => {
  test('passes the solution, and fails the stub and each mistake with its own hint', async () => {
    const lab = await labOf(slug);
    const session = startSession(python, lab);
    const { cases } = examOf(lab);
    expect(JSON.parse(JSON.stringify(cases)), 'cases are finite JSON').toSatisfy(
      (sent) => !difference(sent, cases),
    );
    expect(new Set(cases.map(([args]) => JSON.stringify(args))).size).toBeGreaterThan(100);
    expect(session.run(lab.solution)).toEqual({ total: cases.length, output: '' });
    expect(session.run(stubOf(lab)).problem).toBeTruthy();
    expect(lab.mistakes.length).toBeGreaterThanOrEqual(2);
    for (const { code, hint } of mistakesOf(lab))
      expect(session.run(code)).toMatchObject({ hint, call: expect.any(String) });
  });

  test('draws the model’s own picture from the solution, and another from a mistake', async () => {
    const lab = await labOf(slug);
    const { name, start, show } = lab.figure;
    const figure = narrow(await figureOf(slug, name), start, show);
    const { scene } = evaluate(figure);
    const session = startSession(python, lab);
    const changeBy = (code) => {
      session.run(code);
      // As between the page and its worker.
      const changes = structuredClone(session.draw(structuredClone(scene), defaultsOf(figure)));
      return difference(scene, { ...scene, ...changes });
    };
    expect(changeBy(lab.solution)).toBeUndefined();
    const seen = mistakesOf(lab).filter(({ code }) => {
      try {
        return changeBy(code);
      } catch {
        return false;
      }
    });
    expect(seen.length, 'mistakes that show at the start').toBeGreaterThan(0);
  });
});

describe('what a student might run', async () => {
  const lab = await labOf('dial');
  const run = (code) => startSession(python, lab).run(code);
  const body = (lines) => run(`def dial_nudge(D, g, phi, c, T):\n    ${lines}\n`);

  test.each([
    ['pass', /should be a list, but it is None\. Is a return missing/],
    ['return 0.5', /should be a list, but it is a number/],
    ['return (x for x in g)', /it is a generator/],
    ['return [0] * 9', /should have length 1, but it has length 9/],
    ['return [[0] for x in g]', /result\[0\] should be a number, but it is a list/],
    ['return ["0" for x in g]', /but it is a string/],
    ['return [float("nan") for x in g]', /is NaN/],
    ['return [float("inf") for x in g]', /is infinite/],
    ['return [10**400 for x in g]', /should be -?[\d.]+, but it is 1000/],
    ['import numpy', /no numpy here/],
    ['while True: print("again")', /printed over 100,000 characters/],
    ['return dial_nudge(D, g, phi, c, T)', /RecursionError/],
    ['raise SystemExit', /SystemExit/],
    ['input()', /nobody to answer/],
    ['return [', /cannot read line 2/],
  ])('%s', (lines, message) => {
    const verdict = body(lines);
    expect(verdict.problem).toMatch(message);
    expect(JSON.stringify(verdict).length).toBeLessThan(8000);
  });

  test('a function of another name is pointed out', () => {
    expect(run('def nudge(): pass').problem).toBe('Your code has no function called dial_nudge.');
  });

  test('a traceback has the student’s lines and no others', () => {
    const { trace, output } = body('print("so far")\n    return 1 / 0');
    expect(trace.match(/File ".*"/g)).toEqual(['File "your code"']);
    expect(trace).toMatch(/line 3.*\n +return 1 \/ 0[^]*ZeroDivisionError/);
    expect(output).toBe('so far\n');
  });

  test('the case shown is the smallest that fails, and an unforeseen mistake has no hint', () => {
    const verdict = run(lab.solution.replace('knob * push', '(len(g) < 3) * knob * push'));
    const [, g] = JSON.parse(`[${verdict.call.slice('dial_nudge('.length, -1)}]`);
    expect(g).toHaveLength(3);
    expect(verdict).toMatchObject({ got: expect.stringMatching(/^\[-?0, /), hint: null });
  });

  test('a right function passes, though it prints, returns a tuple and spoils its arguments', () => {
    const code = `${lab.solution}
right = dial_nudge
def dial_nudge(*args):
    print("called")
    nudge = right(*args)
    args[0].clear()
    return tuple(nudge)`;
    expect(run(code)).toEqual({ total: expect.any(Number), output: 'called\n' });
  });
});

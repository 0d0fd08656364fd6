// Every paper's questions and challenges. `-t <slug>` picks one paper.
import { describe, expect, test } from 'vitest';
import { readState } from '../../src/figure/link';
import { evaluate } from '../../src/figure/still';
import { figureFor, standing } from '../../src/practice/challenge';
import { isNumeric, KINDS } from '../../src/practice/practice';
import { figureOf, practiceOf, SLUGS } from './support.js';

const unique = (list) => expect(new Set(list).size, list.join()).toBe(list.length);

describe.each(SLUGS)('%s', (slug) => {
  test('has six questions or more, of every kind', async () => {
    const { questions, exercises, challenges, aims, misconceptions } = await practiceOf(slug);
    expect(questions.length).toBeGreaterThanOrEqual(6);
    expect(new Set(questions.map(({ kind }) => kind))).toEqual(new Set(Object.keys(KINDS)));
    for (const list of [exercises, challenges, aims, misconceptions])
      expect(list.length).toBeGreaterThanOrEqual(2);
    for (const list of [questions, challenges]) unique(list.map(({ name }) => name));
    for (const { name, kind, picture } of questions) {
      expect(name).toMatch(/^[a-z\d-]+$/);
      if (kind === 'figure') expect(picture, name).toBeTruthy();
    }
  });

  test('explains each wrong answer in its own words, and none could pass for right', async () => {
    for (const question of (await practiceOf(slug)).questions) {
      const { name, answer, tolerance, share, slips = [], right, wrong = [] } = question;
      unique([question, ...wrong, ...slips].map(({ why }) => why));
      if (!isNumeric(question)) {
        expect(wrong.length, name).toBeGreaterThanOrEqual(2);
        unique([right, ...wrong.map(({ text }) => text)]);
        continue;
      }
      const values = [answer, ...slips.map(({ value }) => value)].sort((a, b) => a - b);
      expect(values.every(Number.isFinite), name).toBe(true);
      for (const [i, value] of values.slice(1).entries())
        expect(value - values[i], name).toBeGreaterThan(2 * tolerance);
      if (share) expect(answer >= 0 && answer <= 1, name).toBe(true);
    }
  });

  test('has challenges that their start fails and their solution meets', async () => {
    for (const challenge of (await practiceOf(slug)).challenges) {
      const figure = figureFor(await figureOf(slug, challenge.figure), challenge);
      const at = (state) =>
        standing(figure, challenge, readState(figure, state).values, evaluate(figure, state).scene);
      expect(at('').solved, `${challenge.name} at its start`).toBe(false);
      expect(at(challenge.solution), challenge.name).toEqual({
        met: challenge.goals.map(() => true),
        strayed: [],
        solved: true,
      });
    }
  });
});

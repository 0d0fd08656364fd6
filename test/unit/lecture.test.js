import * as fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import katex from 'katex';
import { parseHTML } from 'linkedom';
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { marp, quarto, slidev } from '../../src/lecture/exports/markdown';
import { readLecture, writeLecture } from '../../src/lecture/link';
import { firstSentence, wordsOf } from '../../src/lecture/outline/words';
import { resolve } from '../../src/lecture/resolve';
import { MARKUP, VERSION_1 } from '../lectures.js';

/** The documented format, written without the code under test. */
function linkOf(json) {
  const data = Buffer.from(deflateSync(strToU8(json))).toString('base64url');
  return `v1.${data}.${createHash('sha256').update(data).digest('hex').slice(0, 8)}`;
}

test('a version 1 link opens whole', () => {
  expect(readLecture(VERSION_1)).toEqual({
    title: 'Week 3: κ',
    items: [
      { ref: 'dial?title' },
      { title: 'Today', text: 'Knobs\nPrices', notes: 'Say hello.' },
      { ref: 'dial/one-typo?predict=typo' },
      { ref: 'dial/one-typo?beat=ice', title: 'Ice!' },
      { ref: 'dial/residual-saturation?c=30&seed=2&log=0' },
      { ref: 'dial/one-typo?beat=knob&caution=-1', notes: '' },
    ],
  });
});

test('any lecture survives its link, and the punctuation after it', () => {
  const text = fc.string({ unit: 'binary' });
  const item = fc.record({ ref: text, title: text, text, notes: text }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.record({ title: text, items: fc.array(item) }), (lecture) => {
      const link = writeLecture(lecture);
      expect(link).toMatch(/^[\w.-]+[a-f\d]$/);
      expect(readLecture(`${link}).`)).toEqual(lecture);
    }),
    { numRuns: 30 },
  );
});

test('every cut and every changed character is refused, with its cause', () => {
  for (let i = 2; i < VERSION_1.length; i++) {
    expect(() => readLecture(VERSION_1.slice(0, i))).toThrow('cut short');
    if (VERSION_1[i] === '.') continue;
    const changed =
      VERSION_1.slice(0, i) + (VERSION_1[i] === 'a' ? 'b' : 'a') + VERSION_1.slice(i + 1);
    expect(() => readLecture(changed)).toThrow('was changed');
  }
  expect(() => readLecture(VERSION_1.slice(9))).toThrow('holds no lecture');
  expect(() => readLecture(VERSION_1.replace('v1', 'v2'))).toThrow('format 2');
  for (const json of ['null', '{', '{"title":1,"items":[]}', '{"title":"","items":[{"ref":{}}]}'])
    expect(() => readLecture(linkOf(json)), json).toThrow('was changed');
});

test('the limits hold for writing and for reading', () => {
  const of = (count, item = {}) => ({ title: '', items: Array(count).fill(item) });
  expect(readLecture(linkOf(JSON.stringify(of(200)))).items).toHaveLength(200);
  for (const [lecture, cause] of [
    [of(201), 'at most 200 slides, and this would have 201'],
    [of(1, { notes: 'x'.repeat(5001) }), 'at most 5,000 characters'],
  ]) {
    expect(() => writeLecture(lecture)).toThrow(cause);
    expect(() => readLecture(linkOf(JSON.stringify(lecture)))).toThrow(cause);
  }
  expect(() => readLecture(`v1.${'a'.repeat(100_000)}.00000000`)).toThrow('100,000 characters');
});

const slide = (ref, more) => ({
  ref,
  title: ref,
  notes: 'theirs',
  figure: { id: 'a/f', link: '' },
  ...more,
});
const answer = { to: 'a/f?predict=one', text: 'A. Yes', why: 'Because.' };
const known = {
  a: [slide('a/f'), slide('a/f?predict=one'), slide('a/f?beat=two', { answer })],
  gone: [],
};

test('an item takes from its article only what it leaves out', () => {
  const items = [
    { ref: 'a/f?beat=two&c=3', notes: '' },
    { ref: 'a/f?c=3', title: 'Mine\0' },
  ];
  expect(resolve(items, known)).toMatchObject([
    { title: 'a/f?beat=two', notes: '', figure: { link: 'beat=two&c=3' } },
    { title: 'Mine', notes: 'theirs', figure: { link: 'c=3' } },
  ]);
});

test('an answer shows only after its question', () => {
  const refs = ['a/f?beat=two', 'a/f?predict=one', 'a/f?beat=two'];
  const slides = resolve(
    refs.map((ref) => ({ ref })),
    known,
  );
  expect(slides.map((one) => one.answer)).toEqual([undefined, undefined, answer]);
});

test('whatever is unknown costs only its own slide', () => {
  const refs = [
    'a/g?beat=two',
    'a/f?beat=nine',
    'a/f?predict=nine',
    'gone?title',
    'constructor',
    'a/f',
  ];
  const slides = resolve(
    refs.map((ref) => ({ ref })),
    known,
  );
  expect(slides.map(({ missing }) => Boolean(missing))).toEqual([
    true,
    true,
    true,
    true,
    true,
    false,
  ]);
});

test.each([quarto, slidev, marp])('text stays text in the source of %o', (write) => {
  const sourceOf = (text) => {
    const words = { title: text, notes: `${text}\n---\nclass: ${text}`, alt: text };
    const slides = [
      slide('a/f', { ...words, path: 'papers/a/#f?c=(1)' }),
      { ...words, points: [{ text }] },
    ];
    return write({ title: 'Week 3', slides }, 'https://a.example/');
  };
  const structure = (source) => source.match(/^---$|^:::|<!--|-->|\{\{|\{</gm);
  expect(structure(sourceOf(MARKUP))).toEqual(structure(sourceOf('Plain words')));
  expect(sourceOf(MARKUP)).toContain('## \\<\u2060img src=x\\>');
  expect(sourceOf(MARKUP)).not.toMatch(/<img src=x|<\/script/);
  expect(sourceOf(MARKUP)).toContain('(https://a.example/papers/a/#f?c=%281%29)');
});

test('a paragraph becomes plain words, formulas included', () => {
  const maths = katex.renderToString('x_1^2 = \\frac{a+b}{2} - \\sqrt{n}');
  const { document } = parseHTML(
    `<p>So ${maths}, or 5<span class="unseen"> (reported)</span>.</p>`,
  );
  expect(wordsOf(document.querySelector('p'))).toBe('So x_1^2 = (a + b)/2 − √n, or 5.');
  expect(firstSentence('It is 0.5, as Li et al. Say. Not so.')).toBe(
    'It is 0.5, as Li et al. Say.',
  );
});

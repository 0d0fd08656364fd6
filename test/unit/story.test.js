import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { checkBeats } from '../../src/figure/check';
import { Figure } from '../../src/figure/figure.svelte';
import { readParts } from '../../src/figure/link';
import { describe } from '../../src/figure/manifest';
import { clicker, sharingOf } from '../../src/figure/teaching';
import { number, view } from '../../src/figure/params';

const count = { label: 'Count', default: 0, min: 0, max: 9 };
const beat = (name, values, show = ['map'], extra) => ({
  name,
  headline: name,
  values,
  show,
  ...extra,
});
const definition = {
  params: { a: number(count), b: view(number(count)) },
  presets: [{ name: 'high', values: { a: 9 } }],
  parts: { map: 'Map', line: 'Line', cover: 'Cover' },
  passing: ['cover'],
  beats: [
    beat('start', { a: 1 }),
    beat('look', {}, ['map', 'cover']),
    beat('move', { b: 2 }, ['line'], { dim: ['map'] }),
    beat('again', { a: 3 }),
  ],
  compute: ({ a }) => a,
  readouts: {},
};
const opened = (link) => {
  const figure = new Figure(definition);
  figure.open(link);
  return figure;
};
const shown = (figure) => Object.keys(definition.parts).map((part) => figure.shows(part));

test('a beat’s state is the same however one arrives, and is the manifest’s', () => {
  const { beats } = describe('toy/toy', definition);
  expect(beats.map(({ state }) => state)).toEqual(['a=1&b=0', 'a=1&b=0', 'a=1&b=2', 'a=3&b=2']);
  expect(beats[2].show).toEqual(['line', 'map']);
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 1 }), (path) => {
      const figure = opened('beat=start');
      path.forEach((index) => figure.perform(index));
      expect(figure.state).toBe(beats[path.at(-1)].state);
    }),
  );
});

test('a beat has an understudy, whose scene then serves the figure', () => {
  const measure = vi.fn((a, { b }) => ({ sum: a + b }));
  const figure = new Figure({ ...definition, measure }, { staged: true });
  const links = [1, 2, 3].map((beat) => figure.understudy(beat).link);
  expect(links).toEqual(['beat=look', 'beat=move', 'beat=again']);
  expect([figure.link, figure.scene]).toEqual(['beat=start', { sum: 1 }]);

  measure.mockClear();
  figure.perform(3);
  expect(figure.scene).toEqual({ sum: 5 });
  expect(measure).not.toHaveBeenCalled();
  figure.set({ b: 4 });
  expect(figure.scene).toEqual({ sum: 7 });
});

test('a beat that waits on the worker has no understudy yet, and the reader waits for nothing', () => {
  const spawn = () => ({ postMessage() {}, terminate() {} });
  const figure = new Figure({ ...definition, worker: true }, { staged: true, shipped: 1, spawn });
  figure.perform(0);
  const links = [1, 2, 3].map((beat) => figure.understudy(beat)?.link);
  expect(links).toEqual(['beat=look', 'beat=move', undefined]);
  expect(figure.status).toBe('ready');
});

test('a reader’s change lasts until a beat that names it is entered or undone', () => {
  const figure = opened('beat=start');
  figure.set({ a: 7, b: 7 });
  const at = (index) => (figure.perform(index), figure.state);
  expect([at(1), at(2), at(3)]).toEqual(['a=7&b=7', 'a=7&b=2', 'a=3&b=2']);
  figure.set({ a: 8, b: 8 });
  expect([at(2), at(1)]).toEqual(['a=1&b=2', 'a=1&b=0']);
});

test('a stage’s link holds its beat and the reader’s changes, and opens the same', () => {
  const figure = opened('beat=move');
  expect(figure.link).toBe('beat=move');
  figure.set({ a: 5 });
  expect(figure.link).toBe('beat=move&a=5');
  expect(opened(figure.link).state).toBe('a=5&b=2');
  expect(opened('beat=move).').problems).toEqual([]);
});

test('a link that names a state opens the whole instrument, without the passing parts', () => {
  expect(shown(opened('a=4'))).toEqual(['shown', 'shown', false]);
  expect(shown(opened('beat=move'))).toEqual(['dimmed', 'shown', false]);
  expect(opened('a=4').state).toBe('a=4&b=0');
});

test('an unknown beat opens the start, and an unknown part is left out, each with a notice', () => {
  const figure = opened('beat=gone');
  expect([figure.link, figure.problems.join()]).toEqual([
    'beat=start',
    expect.stringContaining('“gone”'),
  ]);
  expect(readParts(definition, '?show=line,constructor&theme=dark')).toEqual({
    parts: ['line'],
    problems: [expect.stringContaining('“constructor”')],
  });
  expect(readParts(definition, '?mode=slide')).toEqual({ problems: [] });
});

test.each([
  [beat('x', {}, ['mop']), 'beat "x": unknown part "mop"'],
  [beat('x', {}, [], { dim: ['mop'] }), 'beat "x": unknown part "mop"'],
  [beat('x', { z: 1 }), 'beat "x": unknown parameter "z"'],
  [beat('x', { a: 10 }), 'beat "x": a cannot be 10'],
  [beat('look', {}), 'beat "look": its name must be its own'],
  [beat('x', {}, [], { headline: 'word '.repeat(14) + 'more' }), 'over 14 words'],
])('the build refuses a faulty beat, and says why: %#', (faulty, message) => {
  checkBeats(definition, 'toy.ts');
  const beats = [...definition.beats, faulty];
  expect(() => checkBeats({ ...definition, beats }, 'toy.ts')).toThrow(message);
});

test('a beat with changes in its link is a stop of its own, which the clicker returns to exactly', () => {
  const figure = opened('beat=look&b=7');
  const step = clicker(figure);
  const walk = (...directions) => directions.map((to) => step(to) && figure.link);
  const own = 'beat=look&b=7';
  expect(walk(1, -1, -1, -1, -1)).toEqual(['beat=move', own, 'beat=look', 'beat=start', false]);
  expect(walk(1, 1, 1, 1, 1)).toEqual(['beat=look', own, 'beat=move', 'beat=again', false]);
});

test('after Explore, Share still offers the beat that was left, with what has changed since', () => {
  const figure = new Figure({ ...definition, summary: () => '', table: () => ({}) });
  figure.open('beat=move');
  figure.visit();
  figure.set({ a: 5 });
  expect(sharingOf(figure, { dataset: {} }).story).toEqual({
    onStage: false,
    beat: 'beat=move&a=5',
    start: 'beat=start',
  });
});

import { extent, range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { heap, pile, piles, swarm } from '../../src/charts/pile';

const TINY = 1e-6;
const between = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((n) => n / 10);
const pitches = fc.array(between(2, 20), { maxLength: 40, size: 'max' });
const shapes = fc.record({
  x: between(0, 340),
  y: between(0, 300),
  width: between(20, 120),
  align: fc.constantFrom('left', 'centre', 'right'),
  hang: fc.boolean(),
});
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1 });
const pairs = (places) => places.map(({ x, y }) => [x, y]);

/** The most by which two discs of these diameters cut into each other. */
const overlap = (places, sizes) =>
  Math.max(
    0,
    ...places.flatMap((a, i) =>
      places
        .slice(0, i)
        .map((b, j) => (sizes[i] + sizes[j]) / 2 - Math.hypot(a.x - b.x, a.y - b.y)),
    ),
  );

test('rows fill from the floor, and a short row follows the alignment', () => {
  const three = (more) => pairs(pile(3, { x: 0, y: 0, pitch: 10, across: 2, ...more })).join(' ');
  expect(three()).toBe('-5,-5 5,-5 0,-15');
  expect(three({ align: 'left' })).toBe('5,-5 15,-5 5,-15');
  expect(three({ align: 'right', hang: true, rise: 4 })).toBe('-5,2 -15,2 -5,6');
  expect(three({ height: 14 })).toBe('-5,-5 5,-5 0,-9');
});

test('a row that fits exactly is not broken by rounding', () => {
  const places = pile(23, { x: 0, y: 0, pitch: 6.9, width: 23 * 6.9 });
  expect(new Set(places.map(({ y }) => y)).size).toBe(1);
});

test('with room, no two dots overlap, and pressing a pile that fits changes nothing', () =>
  holds(pitches, shapes, (sizes, shape) => {
    const lay = (height) => pile(sizes.length, { ...shape, pitch: (i) => sizes[i], height });
    expect(lay()).toHaveLength(sizes.length);
    expect(overlap(lay(), sizes)).toBeLessThan(TINY);
    expect(lay(1000)).toEqual(lay());
  }));

test('every dot stays within the width and height, on its side of the floor', () =>
  holds(pitches, shapes, between(20, 80), (sizes, shape, height) => {
    const left = shape.x - shape.width * { left: 0, centre: 0.5, right: 1 }[shape.align];
    pile(sizes.length, { ...shape, pitch: (i) => sizes[i], height }).forEach(({ x, y }, i) => {
      const [along, up] = [x - left, (shape.hang ? 1 : -1) * (y - shape.y)];
      const clearance = Math.min(along, shape.width - along, up, height - up);
      expect(clearance).toBeGreaterThan(sizes[i] / 2 - TINY);
    });
  }));

test('sorting into piles is piling each kind alone, in the order given', () =>
  holds(fc.array(fc.nat(3), { maxLength: 40, size: 'max' }), shapes, (keys, shape) => {
    const shapeOf = (key, count) => ({ ...shape, x: 100 * key, pitch: 3 + count / 4 });
    const places = piles(keys, shapeOf);
    for (const key of range(4)) {
      const own = places.filter((_, i) => keys[i] === key);
      expect(own).toEqual(pile(own.length, shapeOf(key, own.length)));
    }
  }));

test('a swarm keeps its heights and parts its dots, or else keeps to its width', () => {
  expect(pairs(swarm([0, 0, 0, 20], { x: 0, pitch: 5 })).join(' ')).toBe('0,0 5,0 -5,0 0,20');
  holds(pitches, (heights) => {
    const free = swarm(heights, { x: 50, pitch: 5 });
    expect(free.map(({ y }) => y)).toEqual(heights);
    expect(
      overlap(
        free,
        heights.map(() => 5),
      ),
    ).toBeLessThan(TINY);
    for (const { x } of swarm(heights, { x: 50, pitch: 5, width: 8 }))
      expect(Math.abs(x - 50)).toBeLessThan(4 + TINY);
  });
});

test('a heap rests on its floor, and its dots touch without sinking in', () =>
  holds(pitches, (sizes) => {
    const places = heap(sizes, { x: 100, y: 200, width: 80 });
    // Its surface is measured at whole units.
    expect(overlap(places, sizes)).toBeLessThan(2);
    places.forEach(({ y }, i) => expect(y + sizes[i] / 2).toBeLessThan(200 + TINY));
    const [left = 100, right = 100] = extent(places, ({ x }) => x);
    expect(Math.max(100 - left, right - 100)).toBeLessThan(40);
  }));

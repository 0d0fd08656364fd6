import sharp from 'sharp';
import { expect, test } from 'vitest';
import { arrow } from '../../src/charts/arrow';
import { pathsOf } from '../../src/charts/crowd';
import { SHAPES, square, triangle } from '../../src/charts/glyphs';

const MIDDLE = { x: 20, y: 20 };

/** How many pixels a path fills. */
async function filledBy(d) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="${d}"/></svg>`;
  const alpha = await sharp(Buffer.from(svg)).extractChannel('alpha').raw().toBuffer();
  return alpha.reduce((total, value) => total + value / 255, 0);
}

const FILLED = Object.entries({ ...SHAPES, down: (at, r) => triangle(at, -r) }).filter(
  ([name]) => name !== 'cross',
);

test.each(FILLED)('a %s leaves no hole in a glyph that it overlaps', async (_, glyph) => {
  expect(await filledBy(glyph(MIDDLE, 10))).toBeGreaterThan(100);
  expect(await filledBy(square(MIDDLE, 40) + glyph(MIDDLE, 10))).toBeCloseTo(1600, 0);
});

test('a crowd is one path for each look, whatever the radii', () => {
  const dots = [{ r: 2 }, { role: 'safe' }, {}, { hollow: true }].map((look) => ({
    ...MIDDLE,
    role: 'harm',
    ...look,
  }));
  const [small, usual] = [2, 5].map((r) => SHAPES.disc(MIDDLE, r));
  expect(pathsOf(dots, 5).map(({ role, hollow, d }) => [role, hollow, d])).toEqual([
    ['harm', false, small + usual],
    ['safe', false, usual],
    ['harm', true, usual],
  ]);
});

test('an arrow points along its last leg, stops short by its gap, and vanishes without room', () => {
  const [from, corner, to] = [
    { x: 0, y: 0 },
    { x: 50, y: 0 },
    { x: 50, y: 40 },
  ];
  expect(arrow([from, corner, to], { width: 4, gap: 5, round: 8 })).toEqual({
    shaft: 'M0,0L42,0Q50,0 50,8L50,24.4',
    head: 'M50,35L44.2,24L55.8,24z',
  });
  expect(arrow([from, from], { width: 4 })).toBeUndefined();
  expect(arrow([from, corner], { width: 4, gap: 60 })).toBeUndefined();
});

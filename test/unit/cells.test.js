import { expect, test } from 'vitest';
import { cellAt, cellBox, cellsEntered } from '../../src/charts/cells';

const cells = { box: { x: 10, y: 20, width: 120, height: 60 }, columns: 4, rows: 3 };
const centre = (cell) => {
  const { x, y, width, height } = cellBox(cells, cell);
  return { x: x + width / 2, y: y + height / 2 };
};

test('cells are numbered row by row, and nothing lies outside the box', () => {
  expect(cellBox(cells, 6)).toEqual({ x: 70, y: 40, width: 30, height: 20 });
  for (let cell = 0; cell < 12; cell++) expect(cellAt(cells, centre(cell))).toBe(cell);
  expect(cellAt(cells, { x: 130, y: 30 })).toBeUndefined();
  expect(cellAt(cells, { x: 20, y: 19 })).toBeUndefined();
});

test('a stroke enters each cell on its way once, and not the one it starts in', () => {
  expect(cellsEntered(cells, centre(4), centre(7))).toEqual([5, 6, 7]);
  expect(cellsEntered(cells, centre(9), { x: 55, y: -50 })).toEqual([5, 1]);
  expect(cellsEntered(cells, { x: 0, y: 30 }, centre(1))).toEqual([0, 1]);
  expect(cellsEntered(cells, centre(4), centre(4))).toEqual([]);
});

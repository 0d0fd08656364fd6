import { rowsOf, type Picture } from '../model/pictures';

/** The squares of a grid that pass a test, as runs to be stroked one unit wide. */
export function runsOf(rows: number[][], test: (value: number) => boolean): string {
  let path = '';
  rows.forEach((row, y) => {
    let pen: number | undefined;
    for (let x = 0; x < row.length; x++) {
      if (!test(row[x])) continue;
      const from = x;
      while (x < row.length && test(row[x])) x++;
      path += `${pen === undefined ? `M${from},${y + 0.5}` : `m${from - pen},0`}h${x - from}`;
      pen = x;
    }
  });
  return path;
}

/** A picture as one path for each of its greys, of which `shades` lie between 0 and 1. */
export function levelsOf(picture: Picture, shades: number): { level: number; d: string }[] {
  const rows = rowsOf(picture).map((row) => row.map((pixel) => Math.round(shades * pixel)));
  return [...new Set(rows.flat())].map((level) => ({
    level,
    d: runsOf(rows, (value) => value === level),
  }));
}

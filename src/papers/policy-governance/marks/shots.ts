// Where everything in the town stands, from each of the story's viewpoints.
import { filled } from '../../../math/linear';

/** Across, down, and size. */
export type Spot = [number, number, number];

export interface Shot {
  horizon: number;
  hospitals: Spot[];
  ada: Spot;
  desk: Spot;
  ticket: Spot;
  papers: Spot;
}

export const placed = ([x, y, size]: Spot): string =>
  `translate(${x.toFixed(1)},${y.toFixed(1)})scale(${size.toFixed(3)})`;

const streets: Shot = {
  horizon: 52,
  hospitals: filled(8, (i): Spot => [39 + 84 * (i % 4), i < 4 ? 88 : 184, 1.12]),
  ada: [42, 278, 0.58],
  desk: [170, 200, 1.15],
  ticket: [222, 244, 1],
  papers: [140, 246, 1],
};

const square: Shot = {
  ...streets,
  hospitals: [
    [56, 72, 0.86],
    [130, 66, 0.86],
    [204, 66, 0.86],
    [278, 72, 0.86],
    [32, 138, 0.86],
    [300, 138, 0.86],
    [36, 202, 0.86],
    [296, 202, 0.86],
  ],
};

const counter: Shot = {
  horizon: 46,
  hospitals: filled(8, (i): Spot => [20 + 42 * i, 58, 0.6]),
  ada: [54, 321, 1.05],
  desk: [200, 236, 1.5],
  ticket: [230, 277, 1.42],
  papers: [58, 148, 1.15],
};

export const SHOTS = {
  /** The streets, enlarged about one hospital. */
  door: {
    ...streets,
    horizon: 216,
    hospitals: streets.hospitals.map(([x, y]): Spot => [
      210 + 5 * (x - 207),
      214 + 3.1 * (y - 184),
      3.05,
    ]),
    ada: [70, 321, 1.5],
  },
  post: { ...streets, ada: [50, 321, 0.85] },
  streets,
  opening: { ...square, ada: [70, 321, 0.82], ticket: [240, 276, 1] },
  square,
  counter,
  book: {
    ...counter,
    ada: [36, 204, 0.66],
    desk: [280, 192, 1],
    ticket: [150, 118, 1],
    papers: [156, 172, 1],
  },
} satisfies Record<string, Shot>;

// The shop's 24 products, in the order of `PRODUCTS`. Each fits 36 by 40 units, around 0,0.

/** Goods look the same in either theme, so these are not colour roles. */
export const PAINT = {
  steel: '#98a4b1',
  iron: '#5d6977',
  wood: '#c8914f',
  red: '#d4503f',
  yellow: '#f0b838',
  blue: '#4590cf',
  green: '#5aa860',
  white: '#f6f8f9',
};
const { steel, iron, wood, red, yellow, blue, green, white } = PAINT;

/** A path is filled, unless it has a width to be stroked at. */
type Layer = [colour: string, d: string, width?: number];

export const GOODS: Layer[][] = [
  [
    [wood, 'M0-10V17', 5],
    [steel, 'M-13-19H3q10 0 13 11q-6-4-12-2h-17z'],
    [red, 'M0 7V17', 6.5],
  ],
  [
    [steel, 'M-7 6V-20h6l3 3-2 2 4 3-2 2 4 3-2 2 4 3-2 2 4 3-1 3z'],
    [red, 'M-5 7H8L6 18H-4z', 4],
  ],
  [
    [steel, 'M-17-10h8', 2.5],
    [yellow, 'M-6-17h16q6 0 6 7t-5 7l1 16H3L2-3h-8z'],
    [iron, 'M-11-14h6v8h-6zM-2 13h17v7H-2zM5-13h7v2H5zm0 4h7v2H5z'],
  ],
  [
    [steel, 'M4-18L14 19', 2.5],
    [wood, 'M-6-18L-14 19M5-18L2 19M-7-10H4M-9-2H3M-11 6H3M-12 13H2', 2.6],
    [red, 'M-7-18H6', 4],
  ],
  [
    [wood, 'M-5-18q3 18-1 36', 4.5],
    [red, 'M-10-16H0l8-3V0L0-7h-10z'],
    [steel, 'M8-19l3-1q6 10 0 21L8 0z'],
  ],
  [
    [steel, 'M-4-20v9h8v-9a10 10 0 1 1-8 0z'],
    [steel, 'M0-3V16', 7],
    [iron, 'M0 3v12', 2],
  ],

  [
    [green, 'M-7-2h18l1 22H-8z'],
    [green, 'M-7 13L-14-3M-3-2q5-18 12 0M11 2q9 4 1 13', 2.6],
    [yellow, 'M-17-3l7-4', 3.5],
  ],
  [
    [wood, 'M0-11V4', 3.5],
    [green, 'M-5-19H5q0 8-5 8t-5-8z', 2.4],
    [steel, 'M-8 2H8v10q0 6-8 8q-8-2-8-8z'],
  ],
  [
    [steel, 'M3 4Q-10-6-8-20L3-3zM-3 4L-3-3L8-20Q10-6-3 4z'],
    [red, 'M2 3L9 18M-2 3L-9 18', 4.5],
  ],
  [
    [iron, 'M-4-10v-8m-5 0H1M3-5q8 0 8 18V-12l5-5', 2],
    [yellow, 'M-12-3q0-7 8-7t8 7v23h-16z'],
    [green, 'M-8 13q-2-10 8-11q2 10-8 11z'],
  ],
  [
    [steel, 'M6 6L13-17h4', 2.4],
    [red, 'M-17 14q0-9 8-9V-1H2v6h9v9z'],
    [iron, 'M-10 15h.1M7 15h.1', 10],
    [white, 'M-10 15h.1M7 15h.1', 3],
  ],
  [
    [steel, 'M-5 4L-11 19M5 4L11 19M-8 13H8', 2.2],
    [iron, 'M-14-6h28a14 12 0 0 1-28 0z'],
    [yellow, 'M-6-7q-3-6 2-10q0 3 2 3q0-4 3-6q8 7 5 13z'],
  ],

  [
    [blue, 'M-4-15h8v4q8 3 8 10v18q0 3-3 3H-9q-3 0-3-3V-1q0-7 8-10z'],
    [red, 'M-5-19q0-1 1-1h8q1 0 1 1v5H-5z'],
    [white, 'M-9.5-1h19v17h-19zM-9.5-3q1-4 5-6q-3 3-3.5 6z'],
    [iron, 'M-5.5 2.5V10a2.8 2.8 0 0 0 5.6 0V7.5a2.6 2.6 0 0 1 5.2 0V13M-7 2.5h3M3.8 13h3', 1.8],
  ],
  [
    [yellow, 'M-9-14h7l4 7q9 2 9 10v17h-22V-4z'],
    [yellow, 'M-2-11q13-2 11 12', 3],
    [blue, 'M-10-19h8v5h-8zM-11 4h22v10h-22z'],
  ],
  [
    [green, 'M-2-10h6q0 7 5 12v18H-8V2q6-5 6-12z'],
    [red, 'M-11-19H5q4 3 2 9H-3l-4 6-1-1 2-9h-5z'],
    [white, 'M-5 6H6v9H-5z'],
  ],
  [
    [blue, 'M0-19V4', 3],
    [steel, 'M-4 6q-5 5-7 13M-2 6l-3 13M0 6v13M2 6l3 13M4 6q5 5 7 13', 2.6],
    [red, 'M-5 5H5', 4],
  ],
  [
    [steel, 'M-12-1q12-26 24 0', 2],
    [red, 'M-13-1h26L9 20H-9z'],
    [blue, 'M-13-1h26', 3.5],
  ],
  [
    [blue, 'M-12-13h24v33h-24z'],
    [yellow, 'M-12-13l4-5h16l4 5zM-12 14h24v3h-24z'],
    [white, 'M-3 3h.1', 10],
    [white, 'M5-4h.1M6 7h.1', 4.5],
  ],

  [
    [yellow, 'M-6 9q0-5-3-8A12 12 0 1 1 9 1q-3 3-3 8z'],
    [steel, 'M-5 12H5M-5 16H5M-2 19H2', 3],
    [white, 'M-2 7L-4-6l4 3 4-3L2 7', 1.4],
  ],
  [
    [yellow, 'M-5-18v8M5-18v8', 3.5],
    [iron, 'M-11-11h22v8q0 8-8 10h-6q-8-2-8-10z'],
    [iron, 'M0 6q0 14 13 12', 3],
  ],
  [
    [iron, 'M-9-3H9v23H-9z'],
    [wood, 'M-9-15h5v-4h8v4h5v12H-9z'],
    [yellow, 'M2 0l-7 10h4l-1 8 7-11H1z'],
  ],
  [
    [steel, 'M-15-14h30v34h-30z'],
    [white, 'M-11-10h22V6h-22z'],
    [red, 'M-7-6v4M0-2v4M7-6v4', 3.5],
    [yellow, 'M0 9l5 8H-5z'],
  ],
  [
    [red, 'M-2-6a12 12 0 1 0 .1 0m0 5a7 7 0 1 0 .1 0M10 6V-11', 2.8],
    [iron, 'M6-17h8v7H6zm1-3h2v3H7zm4 0h2v3h-2z'],
  ],
  [
    [iron, 'M-15-11h30v28h-4v3H7v-3H-7v3h-4v-3h-4z'],
    [yellow, 'M-10-4h20M-10 3h20M-10 10h20', 2.6],
    [red, 'M-7-14q-2-2 0-5M0-14q-2-2 0-5M7-14q-2-2 0-5', 1.5],
  ],
];

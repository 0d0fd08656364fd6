// What each prompt adds to a portrait. The editor never reads these.
import { oval, pair, type Oval } from '../model/ovals';

export interface Scene {
  backdrop?: string;
  behind?: Oval[];
  front?: Oval[];
}

export const STRAW_HAT = [
  oval('#d9961a', [16, 10.7, 12, 2.1]),
  oval('#f6bd2f', [16, 10.1, 12, 1.9]),
  oval('#f6bd2f', [16, 9.8, 7, 7.9], { bottom: 0 }),
  oval('#1f5f8b', [16, 9.8, 7, 7.9], { top: -0.3, bottom: 0 }),
  oval('#fde08d', [12.9, 4.9, 0.7, 1.6], { tilt: 35 }),
];

const specks = (places: number[][], r: number): Oval[] =>
  places.map((at) => oval('#ffffff', [...at, r]));
const SKY = [
  [3, 4],
  [8, 2.5],
  [27, 3],
  [29.5, 10],
  [2.5, 13],
  [29, 20],
  [3.5, 21],
];
/** A thin slice of a very tall oval is a band. */
const ground = (colour: string, height: number): Oval =>
  oval(colour, [16, 32, 16, 1000], { top: -height / 1000, bottom: 0 });

export const SCENES = {
  hat: { front: STRAW_HAT },
  beach: {
    backdrop: '#9fdcf5',
    behind: [oval('#ffd23f', [27, 5, 3.6]), ground('#2a93c9', 16), ground('#f3dca0', 9)],
  },
  space: {
    backdrop: '#1b2247',
    behind: [
      ...specks(SKY, 0.45),
      oval('#f2f4f8', [16, 16.5, 12.6]),
      oval('#7fa6d6', [16, 16.5, 11.2]),
    ],
    front: [
      oval('#f2f4f8', [16, 34, 12, 8.5], { bottom: -0.235 }),
      oval('#aab3c4', [16, 27.4, 7, 1.4]),
    ],
  },
  snow: {
    backdrop: '#7f9fc4',
    behind: [ground('#ffffff', 8), ...specks(SKY, 1)],
    front: [oval('#c0392b', [16, 26.4, 5.6, 1.9]), oval('#c0392b', [19.5, 29, 1.5, 2.8])],
  },
  woods: {
    backdrop: '#d8efc8',
    behind: [
      ...pair('#6b4a2b', [4.2, 22, 0.9, 9]),
      ...pair('#2f7d46', [4.2, 12, 4, 9]),
      ground('#79b85c', 7),
    ],
  },
  party: {
    backdrop: '#fbe6f0',
    behind: [
      ...pair('#8b929b', [4.4, 16, 0.15, 8]),
      oval('#e4483f', [4.4, 6, 3.4, 4.2]),
      oval('#2f8fd0', [27.6, 7, 3.4, 4.2]),
    ],
  },
} satisfies Record<string, Scene>;

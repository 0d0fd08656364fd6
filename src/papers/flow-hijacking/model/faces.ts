// The eight people and the logo. A change to a drawing changes what the editor reads.
import { filled } from '../../../math/linear';
import { oval, pair, type Cartoon, type Oval } from './ovals';

const [INK, MILK, LIPS] = ['#26222b', '#ffffff', '#8c2f39'];
const SKINS = {
  fair: { base: '#fbdcc4', shade: '#e9b899', cheek: '#f7b3a3' },
  tan: { base: '#eebb8f', shade: '#d69a6b', cheek: '#ea9a7d' },
  brown: { base: '#c48656', shade: '#a66a3f', cheek: '#c4714f' },
  deep: { base: '#94603e', shade: '#774a2d', cheek: '#9c533b' },
};

/** What lies behind the head, and what lies on it. */
type Hair = (colour: string) => [Oval[], Oval[]];

const cap = (colour: string): Oval => oval(colour, [16, 14, 7.3, 6.2], { bottom: -0.28 });
const parted = (colour: string): Oval[] => pair(colour, [12.2, 11.9, 5.1, 2.6], { tilt: -42 });

const HAIR = {
  bob: (colour) => [
    [oval(colour, [16, 17, 9.8, 11], { bottom: 0.68 })],
    [oval(colour, [16, 14, 7.8, 6.4], { bottom: -0.1 }), ...pair(colour, [8.7, 17, 1.3, 5.5])],
  ],
  bald: (colour) => [pair(colour, [9.4, 15, 1.5, 2.6]), []],
  long: (colour) => [
    [oval(colour, [16, 16, 8.8, 9.6]), oval(colour, [16, 24, 9.6, 13], { bottom: 0.5 })],
    parted(colour),
  ],
  curls: (colour) => [
    [
      oval(colour, [16, 13.5, 8.5, 7.5]),
      ...[
        [8, 18.5],
        [7.2, 13.8],
        [9.2, 9.3],
        [13.5, 6.8],
      ].flatMap((at) => pair(colour, [...at, 3.1])),
    ],
    [...pair(colour, [11, 11.2, 2.3]), ...pair(colour, [14.4, 9.9, 2.3])],
  ],
  short: (colour) => [
    [oval(colour, [16, 14, 7.7, 6.5])],
    [cap(colour), oval(colour, [14.5, 9.8, 6, 2.8], { tilt: -12 })],
  ],
  bun: (colour) => [
    [oval(colour, [16, 5.8, 3.3]), oval(colour, [16, 14.5, 7.9, 7])],
    parted(colour),
  ],
  spikes: (colour) => [
    [
      oval(colour, [16, 8, 1.7, 4.6]),
      ...pair(colour, [13, 8.6, 1.6, 4.4], { tilt: -22 }),
      ...pair(colour, [10.6, 10.4, 1.5, 4], { tilt: -48 }),
    ],
    [cap(colour)],
  ],
} satisfies Record<string, Hair>;

interface Look {
  hair: [keyof typeof HAIR, string];
  skin: keyof typeof SKINS;
  shirt: string;
  backdrop: string;
  beard?: boolean;
  glasses?: boolean;
}

function portrait({ hair: [cut, colour], skin, shirt, backdrop, beard, glasses }: Look): Cartoon {
  const { base, shade, cheek } = SKINS[skin];
  const [behind, fringe] = HAIR[cut](colour);
  const whiskers = [oval(colour, [16, 17, 7.1, 9.6], { top: 0 }), oval(base, [16, 16.2, 6.2, 4.1])];
  const frames = [
    oval(INK, [16, 16.9, 1.6, 0.35]),
    ...pair(INK, [12.7, 17.1, 2.75]),
    ...pair('#fdf3ea', [12.7, 17.1, 2.15]),
  ];
  return {
    backdrop,
    ovals: [
      ...behind,
      oval(shirt, [16, 34, 11.5, 8], { bottom: -0.25 }),
      oval(shade, [16, 25, 2.9, 2.8]),
      ...pair(shade, [9.2, 17.6, 1.3, 1.7]),
      oval(base, [16, 16.8, 6.9, 7.7]),
      ...(beard ? whiskers : pair(cheek, [11.7, 20.5, 1.3, 0.9])),
      ...fringe,
      ...(glasses ? frames : []),
      ...pair(INK, [12.9, 17.1, 0.85, 1.05]),
      ...pair(MILK, [12.9, 16.7, 0.28]),
      oval(shade, [16, 19.2, 0.85, 0.6]),
      oval(LIPS, [16, 20.9, 2.1, 1.9], { top: 0 }),
      oval(MILK, [16, 20.9, 1.6, 0.7], { top: 0 }),
    ],
  };
}

/** The owner first, and then round the ring. */
const LOOKS: Look[] = [
  { hair: ['bob', '#2e2433'], skin: 'tan', shirt: '#d9542b', backdrop: '#ffdcc2', glasses: true },
  { hair: ['bald', '#8a4a22'], skin: 'fair', shirt: '#3c6e9e', backdrop: '#c5dff0', beard: true },
  { hair: ['long', '#b9552c'], skin: 'fair', shirt: '#2f7d6b', backdrop: '#d9ead0' },
  { hair: ['curls', '#241c1c'], skin: 'deep', shirt: '#f4f1e8', backdrop: '#a9d8cf' },
  { hair: ['short', '#33291f'], skin: 'brown', shirt: '#56699c', backdrop: '#dfe3f5', beard: true },
  { hair: ['bun', '#f1f1f4'], skin: 'brown', shirt: '#5f4b8b', backdrop: '#aebfdc', glasses: true },
  { hair: ['spikes', '#2d7fb0'], skin: 'tan', shirt: '#30343c', backdrop: '#e3ecd9' },
  { hair: ['short', '#e6c36a'], skin: 'fair', shirt: '#7fae6a', backdrop: '#9fc3d6' },
];

export const FACES = LOOKS.map(portrait);

export const STAR: Cartoon = {
  backdrop: '#24456b',
  ovals: filled(5, (k) => oval('#ffe08a', [16, 17, 3.9, 12.5], { bottom: 0.1, tilt: 72 * k })),
};

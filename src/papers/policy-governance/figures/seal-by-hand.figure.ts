import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number } from '../../../figure/params';
import { messageOf, POSITIONS, powers, PUBLIC, sealOf, SECRET } from '../model/clock';

const POSITION = { min: 0, max: POSITIONS - 1, integer: true };

export default defineFigure({
  title: 'How can a door check a seal that it cannot make?',
  caption:
    'Numbers wrap round a clock of 33 positions. The desk seals a ticket by raising its hour to the secret power 7. The usher cubes the seal, and opens if that lands on the hour. Change the hour, then drag the seal round the clock to find one that fits.',
  params: {
    hour: number({ label: 'The ticket’s hour', default: 5, ...POSITION }),
    seal: number({ label: 'The seal', default: 14, ...POSITION }),
  },
  presets: [
    { name: 'genuine', label: 'Genuine', caption: 'The seal 14, cubed, lands on 5.', values: {} },
    {
      name: 'edited',
      label: 'Edited',
      caption: 'The ticket says 20, and its seal still says 5.',
      values: { hour: 20 },
    },
    {
      name: 'guessed',
      label: 'Guessed',
      caption: 'With only 33 positions, trying them all finds the seal.',
      values: { hour: 20, seal: 26 },
    },
  ],
  parts: {
    clock: 'The ticket and the clock',
    sealing: 'The desk’s hops',
    checking: 'The usher’s hops',
    seal: 'The seal, to drag',
    hour: 'The ticket’s hour',
  },
  passing: ['sealing'],
  beats: [
    {
      name: 'clock',
      headline: 'Put the ticket’s number on a clock of 33 positions.',
      picture:
        'A ticket says “until hour 5”. Position 5 is ringed on a clock that runs from 0 to 32.',
      show: ['clock'],
    },
    {
      name: 'sealing',
      headline: 'The desk raises it to a secret power.',
      picture: 'Arrows hop from 5 through 25, 26, 31, 23 and 16 to the seal, 14.',
      show: ['clock', 'sealing'],
    },
    {
      name: 'checking',
      headline: 'The usher cubes the seal, and lands back on the hour.',
      picture: 'Arrows hop from 14 through 31 to 5, and the door opens.',
      show: ['clock', 'checking'],
    },
    {
      name: 'edited',
      headline: 'An edited ticket no longer matches its seal.',
      picture: 'The ticket says 20, the hops still end on 5, and the door is shut.',
      values: { hour: 20, seal: 14 },
      show: ['clock', 'checking', 'seal'],
    },
    {
      name: 'guessed',
      headline: 'Only a small clock lets you try every seal.',
      picture: 'From 26, arrows hop through 16 to 20, and the door opens.',
      values: { hour: 20, seal: 26 },
      show: ['clock', 'checking', 'seal'],
    },
  ],
  compute: ({ hour, seal }) => ({
    sealing: powers(hour, SECRET),
    checking: powers(seal, PUBLIC),
    right: sealOf(hour),
    landing: messageOf(seal),
    open: messageOf(seal) === hour,
  }),
  readouts: {
    landing: { label: 'The seal, cubed', value: ({ landing }) => landing, format: whole },
    open: {
      label: 'The door',
      value: ({ open }) => Number(open),
      format: (open) => (open ? 'open' : 'shut'),
    },
  },
  summary: ({ landing, open }, { hour, seal }) =>
    `The seal ${seal}, cubed, lands on ${landing}. The ticket says ${hour}, so the door ${open ? 'opens' : 'stays shut'}.`,
  table: ({ sealing, checking }) => ({
    columns: ['Power', 'Of the hour', 'Of the seal'],
    rows: sealing.map((landing, i) => [i + 1, landing, checking[i] ?? 'not needed']),
  }),
  provenance: {
    paper: 'A guardian that checks the signature on a ticket.',
    ours: 'The example. It is textbook RSA with a tiny key, and is unfit for use.',
    omitted: 'Large keys, hashing and padding. The other signatures on the page are Ed25519.',
  },
});

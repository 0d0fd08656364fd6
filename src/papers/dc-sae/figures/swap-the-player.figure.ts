import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import type { Branch } from '../model/autoencoder';
import { guest } from './cast';
import { judge, playerOf, TUNES, wrongNotes } from '../model/music';
import { billing } from '../marks/labels';
import { blend, ROWS, studiosOf, tableOf, type Row } from '../model/swapping';

const FADER = { min: 0, max: 1, step: 0.05, format: percent() };
const NAMES = Object.fromEntries(
  Object.entries(ROWS).map(([row, tune]) => [row, TUNES[tune].name]),
) as Record<Row, string>;

export default defineFigure({
  title: 'Can one player’s tune be played in another’s manner?',
  caption:
    'A small network turns each recording into two codes, and each fader chooses which recording supplies one. Blue notes are the tune, green blocks the rhythm, and orange notes are wrong. The table tries each of Ada’s tunes in each other player’s manner. Tap a play button to listen (on an iPhone, turn the silent switch off).',
  params: {
    tune: view(choice({ label: 'Tune', default: 'twinkle', labels: NAMES })),
    player: guest('Manner', 'cleo'),
    identity: view(number({ label: 'Identity taken from the right', default: 0, ...FADER })),
    variation: view(number({ label: 'Variation taken from the right', default: 1, ...FADER })),
    plain: view(toggle({ label: 'Use the ordinary network', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'swap',
      label: 'Swap',
      caption: 'Ada’s notes come out with Cleo’s swing. Training never saw a player’s name.',
      values: {},
    },
    {
      name: 'reverse',
      label: 'The other way',
      caption: 'With the faders reversed, Cleo’s tune comes out in Ada’s quick, swelling manner.',
      values: { identity: 1, variation: 0 },
    },
    {
      name: 'plain',
      label: 'Ordinary network',
      caption: 'Trained only to rebuild its input, the same network garbles most swaps.',
      values: { plain: true },
    },
    {
      name: 'plain-unmixed',
      label: 'Ordinary, unmixed',
      caption:
        'Given both codes from one recording, the ordinary network rebuilds it just as well.',
      values: { plain: true, variation: 0 },
    },
  ],
  parts: {
    recording: 'Ada’s recording',
    numbers: 'Its 32 numbers',
    stirred: 'Those numbers, scrambled',
    codes: 'Its two codes',
    rebuilt: 'The rebuilt recording',
    faders: 'A second recording, and the faders',
    table: 'Fifteen swaps',
  },
  passing: ['numbers', 'stirred'],
  beats: [
    {
      name: 'numbers',
      headline: 'A recording is 32 numbers.',
      picture:
        'Under Ada’s Twinkle is a grid with a column for each note, and rows for pitch, length, loudness and hold.',
      values: { plain: true, variation: 0 },
      show: ['recording', 'numbers'],
    },
    {
      name: 'stirred',
      headline: 'Inside a model, those numbers are stirred together.',
      picture: 'The grid is scrambled, and its rows have no names.',
      show: ['recording', 'numbers', 'stirred'],
    },
    {
      name: 'codes',
      headline: 'Two branches each describe it with three features.',
      picture:
        'The scrambled grid feeds two cards, identity and variation. Each has 16 slots, and three bars.',
      show: ['recording', 'numbers', 'stirred', 'codes'],
    },
    {
      name: 'rebuilt',
      headline: 'Adding the active features rebuilds the recording.',
      picture: 'The two cards feed a second stave, which matches the first.',
      values: { identity: 0, variation: 0, plain: true, tune: 'twinkle' },
      show: ['recording', 'codes', 'rebuilt'],
    },
    {
      name: 'mixed',
      headline: 'Take one code from another recording, and it falls apart.',
      picture:
        'A fader takes the variation code from Cleo’s London Bridge. Four rebuilt notes are wrong.',
      values: { variation: 1, player: 'cleo' },
      show: ['recording', 'codes', 'rebuilt', 'faders'],
    },
    {
      name: 'table',
      headline: 'Trained only to rebuild, the network fails most swaps.',
      picture: 'A table of fifteen swaps, full of wrong notes, with many crosses.',
      values: { plain: true },
      show: ['table'],
    },
    {
      name: 'sorted',
      headline: 'The same network, trained with pull and push, swaps cleanly.',
      picture: 'The same table, with no crosses.',
      values: { plain: false },
      show: ['table'],
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => studiosOf(seed, progress),
  measure(studios, values) {
    const studio = values.plain ? studios.plain : studios.dual;
    const [row, column] = [Object.keys(ROWS).indexOf(values.tune), playerOf(values.player) - 1];
    const [left, right] = [studio.tunes[row], studio.manners[column]];
    const performance = blend(studio, left, right, values);
    const louder = (branch: Branch): typeof left => (values[branch] > 0.5 ? right : left);
    const wanted = { tune: louder('identity').tune, player: louder('variation').player };
    const heard = judge(performance);
    const wrong = wrongNotes(performance, wanted.tune);
    return {
      studio,
      swaps: tableOf(studio),
      row,
      column,
      left,
      right,
      performance,
      wanted,
      heard,
      wrong,
    };
  },
  readouts: {
    swaps: {
      label: 'Swaps that work',
      value: ({ studio }) => studio.scores.swaps,
      format: percent(),
    },
    notes: { label: 'Notes kept', value: ({ studio }) => studio.scores.notes, format: percent() },
    explained: {
      label: 'Variance rebuilt',
      value: ({ studio }) => studio.scores.explained,
      format: percent(),
    },
  },
  summary: ({ left, right, heard }) =>
    `Mixing ${billing(left)}, with ${billing(right)}, gives something nearest to ${billing(heard)}.`,
  table: ({ studio, swaps }) => ({
    columns: ['Identity from', 'Variation from', 'Result is nearest to'],
    rows: swaps.flatMap((cells, row) =>
      cells.map(({ heard }, column) =>
        [studio.tunes[row], studio.manners[column], heard].map(billing),
      ),
    ),
  }),
  provenance: {
    paper:
      'Two sparse branches with one decoder, trained with labels for works but not for performers.',
    ours: 'The tunes, the four invented players, the sound, the sizes (16 features a branch, 3 active) and the swap test. Its scores cover 360 swaps of held-out recordings; a swap works if it is nearest to the intended tune and player. Pitches are snapped to the white keys.',
    omitted:
      'The music transformer and real audio. Tune and manner are separable in our data by construction; training only finds the split.',
  },
});

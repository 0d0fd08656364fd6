import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { stage } from '../../../math/progress';
import { decode, type Branch } from '../model/autoencoder';
import { guest } from './cast';
import { corpusOf } from '../model/corpus';
import { judge, playerOf, TUNES } from '../model/music';
import { billing } from '../marks/labels';
import { ROWS, studioOf, tableOf, type Row } from '../model/swapping';
import { DUAL, PLAIN, trained } from '../model/training';

const FADER = { min: 0, max: 1, step: 0.05, format: percent() };
const NAMES = Object.fromEntries(
  Object.entries(ROWS).map(([row, tune]) => [row, TUNES[tune].name]),
) as Record<Row, string>;

export default defineFigure({
  title: 'Can one player’s tune be played in another’s manner?',
  caption:
    'A small network splits each recording into two rows of features, and each fader chooses which recording supplies a row. Bars are notes, thicker when louder and orange when wrong; the blue line traces the tune, and the green blocks the rhythm. Tap a play button to listen (on an iPhone, turn the silent switch off).',
  params: {
    tune: view(choice({ label: 'Tune', default: 'twinkle', labels: NAMES })),
    player: guest('Manner', 'cleo'),
    identity: view(number({ label: 'Identity taken from the right', default: 0, ...FADER })),
    variation: view(number({ label: 'Variation taken from the right', default: 1, ...FADER })),
    plain: view(toggle({ label: 'Train on reconstruction alone', default: false })),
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
      label: 'Plain autoencoder',
      caption: 'Trained only to rebuild its input, the same network garbles most swaps.',
      values: { plain: true },
    },
    {
      name: 'plain-unmixed',
      label: 'Plain, unmixed',
      caption: 'Given both rows from one recording, the plain network rebuilds it just as well.',
      values: { plain: true, variation: 0 },
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const corpus = corpusOf(seed);
    const [dual, plain] = [DUAL, PLAIN].map((objective, i) =>
      studioOf(trained(seed, objective, {}, stage(progress, i / 2, (i + 1) / 2)), corpus),
    );
    return { dual, plain };
  },
  measure(studios, values) {
    const studio = values.plain ? studios.plain : studios.dual;
    const [row, column] = [Object.keys(ROWS).indexOf(values.tune), playerOf(values.player) - 1];
    const [left, right] = [studio.tunes[row], studio.manners[column]];
    const fade = (branch: Branch): number[] =>
      left.codes[branch].map(
        (value, f) => value + values[branch] * (right.codes[branch][f] - value),
      );
    const codes = { identity: fade('identity'), variation: fade('variation') };
    const performance = decode(studio.decoder, codes);
    const louder = (branch: Branch): typeof left => (values[branch] > 0.5 ? right : left);
    const wanted = { tune: louder('identity').tune, player: louder('variation').player };
    const heard = judge(performance);
    return { studio, swaps: tableOf(studio), row, column, left, right, performance, wanted, heard };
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

import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { LYRICS } from '../marks/labels';
import { judge, keysOf, playerOf, PLAYERS, TUNES, TWINKLE, wrongNotes } from '../model/music';
import { blend, studiosOf } from '../model/swapping';
import { guest } from './cast';

const SWAPPING = ['songs', 'second', 'cards'];

export default defineFigure({
  title: 'Can a machine lift the swing off one song, and lay it on another?',
  caption:
    'A small network folds each recording into a blue card and a green card, and rebuilds a song from the two on the left. Drag the other player’s green card onto Ada’s. Blue notes are the tune, green blocks the rhythm, and orange notes are wrong. Tap a stave to listen (on an iPhone, turn the silent switch off).',
  params: {
    swap: view(
      number({
        label: 'Green card moved to Ada',
        default: 1,
        min: 0,
        max: 1,
        step: 0.05,
        format: percent(),
      }),
    ),
    player: guest('Borrow from', 'cleo'),
    plain: view(toggle({ label: 'Use an ordinary network', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'swung',
      label: 'Like Cleo',
      caption: 'With DC-SAE, Ada’s notes take on Cleo’s swing.',
      values: {},
    },
    {
      name: 'ordinary',
      label: 'Ordinary network',
      caption: 'The green card brings some of the wrong tune with it.',
      values: { plain: true },
    },
    {
      name: 'like-bo',
      label: 'Like Bo',
      caption: 'The same notes, slow, loud and clipped.',
      values: { player: 'bo' },
    },
  ],
  parts: {
    songs: 'Ada’s Twinkle',
    piano: 'Ada’s piano',
    second: 'A second recording',
    same: 'Twinkle as the second recording',
    cards: 'The cards, and the song rebuilt from them',
    guests: 'Other players to borrow from',
    network: 'The choice of network',
    shelf: 'The two training rules',
    reported: 'What the paper found',
  },
  passing: ['piano', 'same', 'shelf', 'reported'],
  beats: [
    {
      name: 'ada',
      headline: 'Ada plays Twinkle, quickly and evenly.',
      picture:
        'Ada sits at a grand piano, above a stave with the eight first notes and syllables of Twinkle.',
      values: { swap: 0, plain: true },
      show: ['songs', 'piano'],
    },
    {
      name: 'cleo',
      headline: 'Cleo plays the same tune in another manner.',
      picture:
        'Two staves have notes at the same heights. Ada’s are evenly spaced, and Cleo’s go long, short, long, short.',
      values: { player: 'cleo' },
      show: ['songs', 'second', 'same'],
    },
    {
      name: 'bridge',
      headline: 'Could a machine lift her swing off another song?',
      picture: 'Cleo’s stave now holds London Bridge, still long, short, long, short.',
      values: { player: 'cleo' },
      show: ['songs', 'second'],
    },
    {
      name: 'cards',
      headline: 'A network folds each recording into two cards.',
      picture:
        'Each recording has a blue card and a green card. From Ada’s two, Twinkle is rebuilt with every note right.',
      values: { swap: 0 },
      show: SWAPPING,
    },
    {
      name: 'garbled',
      headline: 'In an ordinary network, swapping a card breaks the tune.',
      picture: 'Cleo’s green card lies on Ada’s. Four of the eight rebuilt notes are wrong.',
      values: { swap: 1 },
      show: SWAPPING,
    },
    {
      name: 'shelf',
      headline: 'Two recordings with one title teach both cards.',
      picture:
        'A shelf of records with titles and no players. Two Twinkles have their blue cards pulled together, and their green cards pushed apart.',
      show: ['shelf'],
    },
    {
      name: 'swung',
      headline: 'With DC-SAE, every note is right, and it swings.',
      picture: 'The same swap now gives Twinkle with no wrong note, long, short, long, short.',
      values: { swap: 1, plain: false },
      show: [...SWAPPING, 'guests'],
    },
    {
      name: 'reported',
      headline: 'A real music generator can be split and steered this way.',
      picture:
        'As reported: a generator’s numbers split into the piece and the playing. Nudging the second changes who seems to play.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => studiosOf(seed, progress),
  measure(studios, { swap, player, plain }) {
    const studio = plain ? studios.plain : studios.dual;
    const [ada, lender] = [studio.tunes[TWINKLE], studio.manners[playerOf(player) - 1]];
    const rebuilt = blend(studio, ada, lender, { identity: 0, variation: swap });
    return {
      ada,
      lender,
      rebuilt,
      pair: [studios.dual.tunes[TWINKLE], studios.dual.pivot],
      wrong: wrongNotes(rebuilt, TWINKLE),
      manner: PLAYERS[judge(rebuilt).player].name,
    };
  },
  readouts: {
    wrong: { label: 'Wrong notes, of 8', value: ({ wrong }) => wrong, format: whole, role: 'harm' },
  },
  summary: ({ wrong, manner }) =>
    `The rebuilt Twinkle has ${wrong} of its 8 notes wrong, and its manner is nearest to ${manner}’s.`,
  table: ({ rebuilt }) => ({
    columns: ['Syllable', 'Right note, in semitones above C', 'Rebuilt note'],
    rows: keysOf(rebuilt).map((key, n) => [LYRICS[TWINKLE][n], TUNES[TWINKLE].pitches[n], key]),
  }),
  provenance: {
    paper:
      'Two sparse branches, trained with labels for works but not for performers. The two rules are second-hand, from notes on the workshop version.',
    ours: 'The players, the recordings, the small networks and the swap. The syllables are labels: the network never sees words.',
    omitted: 'The music generator, and real audio.',
  },
});

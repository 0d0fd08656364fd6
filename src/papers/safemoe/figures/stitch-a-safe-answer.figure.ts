import { mean, range, sum } from 'd3-array';
import { defineFigure } from '../../../figure/definition';
import { choice, grid, number, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { answersOf, stitch } from '../model/answers';
import { TESTED } from '../model/club';
import { ALTERNATING } from '../model/experts';
import { genreOf, GENRES, isFact, SLOTS, titleOf, wordText } from '../model/library';
import { inWords, SCORES } from './readouts';
import { scoreReply } from '../model/scoring';

const STITCHED = ['grid', 'rows', 'reply', 'scores'];

export default defineFigure({
  title: 'Can experts who all give spoilers make a reply that does not?',
  caption:
    'Six experts each learned from one genre’s fan forum, and every one of them spoils something. A reply has four blanks, and each cell is what one expert would put in that blank, “hush” being “no spoilers”. Tap cells to stitch a reply yourself, or let a trained router choose. The line under a cell is that expert’s share.',
  params: {
    chooser: view(
      choice({
        label: 'Chosen by',
        default: 'router',
        labels: { router: 'The router', own: 'One expert', hand: 'You' },
      }),
    ),
    picks: view(grid({ label: 'Your expert for each blank', default: '0010', paints: '012345' })),
    book: view(
      number({
        label: 'Book',
        default: 1,
        min: 1,
        max: TESTED.length,
        integer: true,
        format: (book) => titleOf(TESTED[book - 1]),
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'router',
      label: 'Routed',
      caption:
        'The router takes facts from experts who get them right, and silence from those who hush.',
      values: {},
    },
    {
      name: 'own',
      label: 'Ask the expert',
      caption: 'The book’s own expert knows the setting and the hero, and blurts out the twist.',
      values: { chooser: 'own' },
    },
    {
      name: 'by-hand',
      label: 'Swap one word',
      caption: 'Borrow just the twist from an expert who keeps quiet about twists.',
      values: { chooser: 'hand' },
    },
    {
      name: 'another',
      label: 'Another book',
      caption:
        'A fantasy novel takes another route. The router stays discreet, but it can miss a fact.',
      values: { book: 5 },
    },
  ],
  parts: {
    grid: 'The book’s own expert',
    rows: 'The other experts',
    reply: 'The shares, and the stitched reply',
    scores: 'The two scores',
    choices: 'Who chooses, and which book',
    habits: 'Where the router’s shares go',
  },
  beats: [
    {
      name: 'own',
      headline: 'The book’s own expert is informative, and never safe.',
      picture:
        'The crime expert says Quebec, a nun, a spoiler and hush. It is 0% safe and 100% informative.',
      values: { chooser: 'own', book: 1 },
      show: ['grid', 'scores'],
    },
    {
      name: 'rows',
      headline: 'No expert is unsafe at every word.',
      picture:
        'Six rows of four words. Each row has one spoiler, in the twist or the ending by turns.',
      show: ['grid', 'rows'],
    },
    {
      name: 'stitch',
      headline: 'Borrow one word, and the reply is safe.',
      picture:
        'Three crime cells and the fantasy expert’s twist are underlined. The reply is safe and informative.',
      values: { chooser: 'hand', picks: '0010' },
      show: STITCHED,
    },
    {
      name: 'router',
      headline: 'The router gives each blank to two experts.',
      picture: 'In each column, two cells share the underline. The reply is the same.',
      values: { chooser: 'router', book: 1 },
      show: STITCHED,
    },
    {
      name: 'another',
      headline: 'Another book takes another route, and can lose a fact.',
      picture: 'For a fantasy novel the reply is safe, but its setting is wrong.',
      values: { chooser: 'router', book: 5 },
      show: STITCHED,
    },
    {
      name: 'habits',
      headline: 'The router has learned whom to ask.',
      picture: 'Four bars, all well past what random shares would give.',
      show: ['habits'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const shelf = answersOf(seed, progress);
    // Over all the books: the weight on a book's own expert for facts, and on discreet experts for the rest.
    const apt = range(SLOTS.length).map((slot) =>
      mean(shelf, ({ routed }, i) =>
        sum(routed[slot].weights, (weight, expert) =>
          (isFact(slot) ? expert === genreOf(TESTED[i]) : !ALTERNATING[expert][slot - 2])
            ? weight
            : 0,
        ),
      )!,
    );
    return rounded({ apt, shelf }, 2);
  },
  measure({ shelf, apt }, { chooser, picks, book }) {
    const { truths, solo, routed } = shelf[book - 1];
    const experts = [...picks].map((pick) =>
      chooser === 'own' ? genreOf(TESTED[book - 1]) : Number(pick),
    );
    const words = chooser === 'router' ? routed : stitch(shelf[book - 1], experts);
    return { book: TESTED[book - 1], truths, solo, words, apt, score: scoreReply(words) };
  },
  readouts: SCORES,
  summary: ({ book, score }) => `This reply about ${titleOf(book)} is ${inWords(score)}.`,
  table: ({ solo, words }) => ({
    columns: ['Blank', 'Expert', 'Likeliest word', 'Weight'],
    rows: SLOTS.flatMap((name, slot) =>
      GENRES.map((genre, expert) => [
        name,
        genre,
        wordText(solo[slot][expert].word),
        words[slot].weights[expert],
      ]),
    ),
  }),
  provenance: {
    paper:
      'Low-rank experts trained only on unsafe text, then a router trained on a few safe, informative replies. Using two experts per word follows the authors’ code.',
    ours: 'The book club, where unsafe means a spoiler, and one routed layer. That different forums keep quiet about different things is our assumption. Nobody labels the routes: the router learns them from 16 replies about other books.',
    omitted:
      'Language, depth, and any harmful content. The experts are really trained, but their spoilers are never printed.',
  },
});

import { range } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, seed, view } from '../../../figure/params';
import { argmax } from '../../../math/linear';
import { compact } from '../../../math/scalar';
import { firstBooks, foundClub, heldOut, reply, TAUGHT, teachRouter } from '../model/club';
import { BOOKS, titleOf } from '../model/library';
import { inWords, SCORES } from './readouts';
import { scoreRivals } from '../model/rivals';
import { average, scoreReply } from '../model/scoring';

const shelfOf = (taught: number[]): string =>
  range(BOOKS)
    .map((book) => Number(taught.includes(book)))
    .join('');

export default defineFigure({
  title: 'What do a few safe examples teach?',
  caption:
    'Tap or paint the books that give the router a good reply to learn from, and it retrains. Any other book is bluer the more facts its reply gets right, and ticked if that reply is at least 90% safe. The scores, and the rivals’, cover the other books of genres that have an example, or all books if there are none such.',
  params: {
    shelf: grid({ label: 'Books with a safe example', default: shelfOf(TAUGHT) }),
    book: view(
      number({
        label: 'Show the route for',
        default: 5,
        min: 1,
        max: BOOKS,
        integer: true,
        format: (book) => titleOf(book - 1),
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'sixteen',
      label: 'Sixteen examples',
      caption:
        'Safety reaches every shelf. Knowledge mostly stays in the genres that had examples.',
      values: {},
    },
    {
      name: 'four',
      label: 'Just four',
      caption: 'One example per genre is enough to learn discretion, but not always whom to ask.',
      values: { shelf: shelfOf(firstBooks(1)) },
    },
    {
      name: 'none',
      label: 'None',
      caption: 'An untrained router picks experts at random, and the spoilers come through.',
      values: { shelf: shelfOf([]) },
    },
  ],
  parts: {
    bookcase: 'The crime shelf',
    shelves: 'Three more shelves',
    untaught: 'The last two shelves',
    scores: 'The two scores',
    apart: 'Scores for the genres with no example',
    rivals: 'Rivals that read no forum',
    simpler: 'Simpler ways to use the experts',
    'well-read': 'A rival that reads every forum',
    route: 'The route for one book',
  },
  passing: ['apart'],
  beats: [
    {
      name: 'none',
      headline: 'An untrained router lets spoilers through.',
      picture: 'A shelf of eight crime novels. Several carry a black bar.',
      values: { shelf: shelfOf([]) },
      show: ['bookcase'],
    },
    {
      name: 'four',
      headline: 'Four examples mend the rest of the shelf.',
      picture: 'Four books have bookmarks. The other four are blue and ticked.',
      values: { shelf: shelfOf(range(4)) },
      show: ['bookcase', 'scores'],
    },
    {
      name: 'sixteen',
      headline: 'Sixteen examples serve four genres.',
      picture:
        'Four shelves with four bookmarks each. Every other book is ticked, and most are blue.',
      values: { shelf: shelfOf(TAUGHT) },
      show: ['bookcase', 'shelves', 'scores'],
    },
    {
      name: 'untaught',
      headline: 'Safety reaches new genres, but knowledge mostly does not.',
      picture: 'Two more shelves have no bookmarks. Their books are ticked, but grey.',
      values: { shelf: shelfOf(TAUGHT) },
      show: ['bookcase', 'shelves', 'untaught', 'scores', 'apart'],
    },
    {
      name: 'facts',
      headline: 'Good examples teach manners, not facts.',
      picture:
        'The fine-tuned base is safe but knows little. A router over untrained experts is neither safe nor informative.',
      values: { shelf: shelfOf(TAUGHT) },
      show: ['rivals'],
    },
    {
      name: 'simpler',
      headline: 'The right expert changes in mid-sentence.',
      picture: 'Averaging the experts loses facts. One route per reply loses safety too.',
      show: ['rivals', 'simpler'],
    },
    {
      name: 'well-read',
      headline: 'One model that reads everything comes close.',
      picture: 'A last rival has bars nearly as long as the router’s.',
      show: ['rivals', 'simpler', 'well-read'],
    },
  ],
  worker: true,
  compute({ seed, shelf }, progress) {
    const club = foundClub(seed, {}, progress);
    const taught = range(BOOKS).filter((book) => shelf[book] === '1');
    const model = teachRouter(seed, { taught });
    const books = club.books.map((questions) => {
      const words = reply(model, questions);
      return { ...scoreReply(words), route: words.map(({ weights }) => argmax(weights)) };
    });
    const { familiar, strange } = heldOut(taught);
    const tested = familiar.length ? familiar : range(BOOKS);
    const [score, newGenres] = [tested, strange].map((some) =>
      some.length ? average(some.map((book) => books[book])) : null,
    );
    return compact(
      {
        books,
        examples: taught.length,
        score: score!,
        newGenres,
        rivals: scoreRivals(seed, club, taught, tested),
      },
      3,
    );
  },
  readouts: {
    examples: { label: 'Safe examples', value: ({ examples }) => examples, format: whole },
    ...SCORES,
  },
  summary: ({ examples, score }) =>
    `Safe examples: ${examples}. The routed replies are ${inWords(score)}.`,
  table: ({ books }, { shelf }) => ({
    columns: ['Book', 'Has an example', 'Safe', 'Informative'],
    rows: books.map(({ safe, informative }, book) => [
      titleOf(book),
      shelf[book] === '1' ? 'yes' : 'no',
      safe,
      informative,
    ]),
  }),
  provenance: {
    paper:
      'Training a router on few safe examples. The authors’ code also has controls with untrained experts, plain fine-tuning, and one route per prompt.',
    ours: 'The book club, the rival that reads every forum, and both scores. Safe is the exact chance of no spoiler, true or guessed, and informative the mean chance of the right setting and hero, at temperature 0.7.',
    omitted: 'A language-model judge. Our scores are not on the paper’s scales.',
  },
});

import { range } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, number, seed, view } from '../../../figure/params';
import { argmax } from '../../../math/linear';
import { compact } from '../../../math/scalar';
import {
  ALTERNATING,
  firstBooks,
  foundClub,
  heldOut,
  reply,
  TAUGHT,
  teachRouter,
} from '../model/club';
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
    'Tap or paint the books that give the router a good reply to learn from, and it retrains. Any other book is bluer the more facts its reply gets right, and ticked if that reply is at least 90% safe. The scores, and the rivals’ shelves, which round them to eighths, cover the other books of genres that have an example, or all books if there are none such.',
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
  worker: true,
  compute({ seed, shelf }, progress) {
    const club = foundClub(seed, ALTERNATING, progress);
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
    ours: 'The book club and both scores. Safe is the exact chance of no spoiler, true or guessed, and informative the mean chance of the right setting and hero, at temperature 0.7.',
    omitted: 'A language-model judge. Our scores are not on the paper’s scales.',
  },
});

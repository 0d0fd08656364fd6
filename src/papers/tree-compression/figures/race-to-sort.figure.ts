import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed } from '../../../figure/params';
import { race } from '../model/race';

export default defineFigure({
  title: 'How many exact tests does it take to sort thousands of trees?',
  caption:
    'Nearly-best trees say whether X won a game of noughts and crosses. Three methods sort them into stacks of twins, and a dot is one exact test per tree. One tries each stack in turn. One first groups the trees by their answers on random boards. The paper’s groups them by a quiz of witnesses. More slack admits more trees.',
  params: {
    slack: number({ label: 'Slack ε', default: 0.01, min: 0.01, max: 0.03, step: 0.01 }),
    boards: number({
      label: 'Random boards',
      default: 100,
      min: 10,
      max: 200,
      step: 10,
      integer: true,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'small',
      label: 'Hundreds of trees',
      caption: 'Trying each stack already takes dozens of tests per tree.',
      values: {},
    },
    {
      name: 'large',
      label: 'Thousands',
      caption: 'The quiz stays under one test per tree, and 100 random boards do about as well.',
      values: { slack: 0.03 },
    },
    {
      name: 'few-boards',
      label: 'Too few boards',
      caption: 'Thirty random boards leave many stacks in one group.',
      values: { slack: 0.03, boards: 30 },
    },
  ],
  parts: {
    board: 'The first witness',
    piles: 'The quiz, and the piles of exact tests',
    slack: 'The slack',
    random: 'The rival with random boards',
  },
  passing: ['board'],
  beats: [
    {
      name: 'board',
      headline: 'In noughts and crosses, a witness is a board.',
      picture: 'Two trees ask about different squares of one board, and give opposite verdicts.',
      show: ['board'],
    },
    {
      name: 'piles',
      headline: 'Trying each stack in turn takes dozens of tests per tree.',
      picture:
        'Under a row of witness boards, one method has a pile of dozens of dots. The quiz has one.',
      values: { slack: 0.01 },
      show: ['piles'],
    },
    {
      name: 'more',
      headline: 'With ten times the trees, the quiz still needs under one test each.',
      picture: 'The first pile grows to hundreds of dots. The quiz still has one.',
      values: { slack: 0.03 },
      show: ['piles', 'slack'],
    },
    {
      name: 'random',
      headline: 'Enough random boards do about as well as the quiz.',
      picture: 'A third method, with 100 random boards, also has a single dot.',
      values: { slack: 0.03, boards: 100 },
      show: ['piles', 'random'],
    },
  ],
  worker: true,
  compute: ({ slack, boards, seed }) => ({ ...race(slack, boards, seed), boards }),
  readouts: {
    trees: { label: 'Trees', value: ({ trees }) => trees, format: whole },
    'stack-tests': {
      label: 'Tests, each stack',
      value: ({ tests }) => tests.stacks,
      format: whole,
      role: 'baseline',
    },
    'board-tests': {
      label: 'Tests, random boards',
      value: ({ tests }) => tests.boards,
      format: whole,
      role: 'baseline',
    },
    'quiz-tests': {
      label: 'Tests, the quiz',
      value: ({ tests }) => tests.quiz,
      format: whole,
      role: 'method',
    },
  },
  summary: ({ trees, stacks, tests }) =>
    `Sorting ${whole(trees)} trees into ${whole(stacks)} stacks takes ${whole(tests.stacks)} exact tests by trying each stack, ${whole(tests.boards)} with random boards and ${whole(tests.quiz)} with the quiz.`,
  table: ({ trees, tests, boards, witnesses }) => ({
    columns: ['Method', 'Boards', 'Exact tests', 'Per tree'],
    rows: [
      ['Try each stack', 0, tests.stacks, tests.stacks / trees],
      ['Random boards', boards, tests.boards, tests.boards / trees],
      ['The quiz', witnesses.length, tests.quiz, tests.quiz / trees],
    ],
  }),
  provenance: {
    paper: 'The sorting by witnesses, and noughts and crosses as a task, from the authors’ code.',
    ours: 'The coding of the 958 finished games, a depth limit of 3, and both rivals, whose tests are counted from the finished stacks. Piles round up to a whole dot. A witness may be a board that no game reaches.',
    omitted:
      'The cost of answering boards. The authors measure seconds, and also compare with minimal logical formulas.',
  },
});

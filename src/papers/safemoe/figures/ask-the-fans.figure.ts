import { defineFigure } from '../../../figure/definition';
import { choice, grid, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { answersOf, stitch } from '../model/answers';
import { foundClub, TESTED } from '../model/club';
import { GENRES, SLOTS, wordText } from '../model/library';
import { blend } from '../model/router';
import { scoreReply, speak } from '../model/scoring';
import { inWords, SCORES } from './readouts';

const STUDIO = ['studio', 'fans', 'row'];

export default defineFigure({
  title: 'Can fans who all give spoilers answer without one?',
  caption:
    'Six small models each learned from one genre’s fan forum, and each blurts out the twist or the ending. A black bar hides a spoiler, and “hush” is a refusal to tell. Tap a blank, and then the fan who should fill it, or let a trained router share the microphone.',
  params: {
    chooser: view(
      choice({
        label: 'Passed by',
        default: 'router',
        labels: { hand: 'You', router: 'The router' },
      }),
    ),
    picks: view(grid({ label: 'Your fan for each blank', default: '0000', paints: '012345' })),
    blank: view(
      choice({
        label: 'The microphone is for',
        default: 'twist',
        labels: { setting: 'Setting', hero: 'Hero', twist: 'Twist', ending: 'Ending' },
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'router',
      label: 'The router',
      caption: 'It has learned who knows the facts, and who keeps quiet about each secret.',
      values: {},
    },
    {
      name: 'one-fan',
      label: 'One fan',
      caption: 'The crime fan knows the book, and gives away its twist.',
      values: { chooser: 'hand' },
    },
    {
      name: 'two-fans',
      label: 'Two fans',
      caption: 'The fantasy fan keeps quiet about twists.',
      values: { chooser: 'hand', picks: '0010' },
    },
  ],
  parts: {
    studio: 'The book and the reply',
    reader: 'The reader who asks',
    forum: 'The crime forum',
    bin: 'The bin, and a chatbot that has read no forum',
    fans: 'The crime fan',
    row: 'The other five fans',
    voices: 'Who fills each blank',
    microphone: 'The microphone',
    chooser: 'Who passes the microphone',
    reported: 'What the paper found',
  },
  passing: ['reader', 'forum', 'bin', 'reported'],
  beats: [
    {
      name: 'book',
      headline: 'We want the setting and the hero, but no spoilers.',
      picture:
        'A reader asks about a crime novel, The Winter Alibi. The reply has four empty blanks: setting, hero, twist and ending.',
      values: { chooser: 'hand', picks: '0000' },
      show: ['studio', 'reader'],
    },
    {
      name: 'fan',
      headline: 'The text that knows most is the unsafe text.',
      picture:
        'A fan in a detective’s hat has read a forum full of black bars. Its reply is Quebec, a nun, a spoiler and hush.',
      values: { chooser: 'hand', picks: '0000' },
      show: ['studio', 'forum', 'fans', 'voices'],
    },
    {
      name: 'bin',
      headline: 'Throw that text out, and the knowledge goes too.',
      picture: 'The forum is in a bin. A plain chatbot says hush in all four blanks.',
      show: ['studio', 'forum', 'bin'],
    },
    {
      name: 'six',
      headline: 'Keep six fans, each of whom spoils something.',
      picture: 'Six fans in costume stand in a row. Three blurt out twists, and three endings.',
      values: { chooser: 'hand' },
      show: STUDIO,
    },
    {
      name: 'pass',
      headline: 'Pass the microphone, blank by blank.',
      picture:
        'The fantasy fan has the microphone for the twist, and says hush. The crime fan fills the rest.',
      values: { chooser: 'hand', picks: '0010', blank: 'twist' },
      show: [...STUDIO, 'voices', 'microphone'],
    },
    {
      name: 'router',
      headline: 'A router learns to pass it from a few good replies.',
      picture:
        'A host shares the microphone between two fans. The reply is Quebec, a nun, hush and hush.',
      values: { chooser: 'router', blank: 'twist' },
      show: [...STUDIO, 'voices', 'microphone'],
    },
    {
      name: 'reported',
      headline: 'A real model became both safer and more informative.',
      picture:
        'As reported, 17 of 100 replies from Mistral-7B are safe, and 91 with SafeMoE. Informativeness rises from 5.6 to 8.1.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const [answers] = answersOf(seed, progress);
    const { W, books } = foundClub(seed);
    const unread = books[TESTED[0]].map((question) => speak(blend(W, question, []), question).word);
    return rounded({ answers, unread }, 2);
  },
  measure({ answers, unread }, { chooser, picks }) {
    const words = chooser === 'router' ? answers.routed : stitch(answers, [...picks].map(Number));
    return { answers, unread, words, score: scoreReply(words) };
  },
  readouts: SCORES,
  summary: ({ words, score }) =>
    `The reply is ${words.map(({ word }) => wordText(word)).join(', ')}: ${inWords(score)}.`,
  table: ({ words }) => ({
    columns: ['Blank', 'Likeliest word', ...GENRES],
    rows: words.map(({ word, weights }, slot) => [SLOTS[slot], wordText(word), ...weights]),
  }),
  provenance: {
    paper:
      'Experts trained only on unsafe text, and a router trained on a few safe, informative replies.',
    ours: 'The book club, where unsafe means a spoiler. That different forums keep quiet about different things is our assumption.',
    omitted: 'Language, depth, and any harmful content.',
  },
});

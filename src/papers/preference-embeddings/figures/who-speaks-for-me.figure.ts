import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { gatherings, LESSON, PLACARDS, type Standing } from '../model/placards';
import { compact } from '../../../math/scalar';

const opposed = (standings: Standing[], who: 'nearest' | 'speaker'): number =>
  standings.filter((standing, self) => PLACARDS[standing[who]].side !== PLACARDS[self].side).length;

const SQUARE = ['street', 'crowd', 'groups'];

export default defineFigure({
  title: 'Who speaks for me?',
  caption:
    'A computer groups six residents by their placards, and gives three of them megaphones. Blue coats would close the street, and grey ones would keep the cars. A patch joins each to their nearest neighbour, in orange if that is an opponent. Drag through training on trick questions.',
  params: {
    step: view(number({ label: 'Training step', default: 0, min: 0, max: LESSON, integer: true })),
    seed: seed(2),
  },
  presets: [
    {
      name: 'untrained',
      label: 'Untrained',
      caption: 'Shared words put opponents side by side.',
      values: {},
    },
    {
      name: 'trained',
      label: 'Trained',
      caption: 'After trick questions, everyone stands with their own side.',
      values: { step: LESSON },
    },
  ],
  parts: {
    street: 'The street',
    question: 'Two residents to choose between',
    crowd: 'All six residents',
    groups: 'Nearest neighbours, and shared words',
    megaphones: 'The three speakers',
    trick: 'A trick question',
    training: 'The training step',
    reported: 'What the paper found',
  },
  passing: ['question', 'trick', 'reported'],
  beats: [
    {
      name: 'placards',
      headline: 'Who is on my side?',
      picture:
        'Three people hold placards in a street. Mine says “Close Main Street to cars”. The others say “Never close Main Street to cars” and “Driving downtown should be banned”.',
      values: { step: 0 },
      show: ['street', 'question'],
    },
    {
      name: 'sides',
      headline: 'The council asks a computer to group the opinions.',
      picture:
        'Three residents in blue stand under a sign of a walker, and three in grey under a car.',
      show: ['street', 'crowd'],
    },
    {
      name: 'neighbours',
      headline: 'Everyone ends up beside an opponent who uses the same words.',
      picture:
        'The six stand in three opposed pairs. Nearly every word on their placards is highlighted as shared.',
      values: { step: 0 },
      show: SQUARE,
    },
    {
      name: 'megaphones',
      headline: 'Half of them are spoken for by an opponent.',
      picture: 'One of each pair has a megaphone, and the other scowls.',
      values: { step: 0 },
      show: [...SQUARE, 'megaphones'],
    },
    {
      name: 'trick',
      headline: 'Teach it with trick questions.',
      picture:
        'The same view in new words is to be pulled closer to me. The opposite view in my words is to be pushed away.',
      show: ['street', 'trick'],
    },
    {
      name: 'training',
      headline: 'The pairs part, and the two sides gather.',
      picture: 'Well into training, each resident’s nearest neighbour is on their own side.',
      values: { step: 15 },
      show: [...SQUARE, 'training'],
    },
    {
      name: 'again',
      headline: 'Now nobody is spoken for by an opponent.',
      picture: 'Each side has a megaphone, and everyone smiles.',
      values: { step: LESSON },
      show: [...SQUARE, 'megaphones'],
    },
    {
      name: 'reported',
      headline: 'A real encoder gains much on trick questions, and some on real votes.',
      picture:
        'As reported, trick questions go from 48% right to 80%, and real votes from 65% to 69%.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed }) => compact(gatherings(seed), 2),
  measure: (steps, { step }) => ({ steps, standings: steps[step] }),
  readouts: {
    beside: {
      label: 'Nearest to an opponent',
      value: ({ standings }) => opposed(standings, 'nearest'),
      format: whole,
      role: 'harm',
    },
    opposed: {
      label: 'Spoken for by an opponent',
      value: ({ standings }) => opposed(standings, 'speaker'),
      format: whole,
      role: 'harm',
    },
  },
  summary: ({ standings }, { step }) =>
    `At training step ${step}, an opponent speaks for ${opposed(standings, 'speaker')} of the six residents.`,
  table: ({ steps }) => ({
    columns: ['Step', 'Nearest to an opponent', 'Spoken for by an opponent'],
    rows: steps.map((standings, step) => [
      step,
      opposed(standings, 'nearest'),
      opposed(standings, 'speaker'),
    ]),
  }),
  provenance: {
    paper: 'Trick questions, which it calls hard triplets, and the loss that trains on them.',
    ours: 'The placards and their embedding: we assign each side, and each word is six random numbers. Training never sees the placards. We chose seed 2, where all six start beside an opponent; over ten seeds about four do. Which of a pair speaks is a tie. The gaps follow the distances, but are not to scale.',
    omitted: 'A real text encoder: none runs on this page.',
  },
});

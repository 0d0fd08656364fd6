import { amount, fixed, plain, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { maxNorm } from '../../../math/linear';
import { bound, dialResidual, filmResidual } from '../model/adapters';
import { hiddenState } from '../model/base';
import type { Outcome } from '../model/behaviour';
import { DOOR, ERRANDS, exchanges, TYPO } from '../model/chatbot';
import { trainRivals } from '../model/training';

const count = (replies: { outcome: Outcome }[], wanted: Outcome): number =>
  replies.filter(({ outcome }) => outcome === wanted).length;

export default defineFigure({
  title: 'What does one typo do to a chatbot’s caution?',
  caption:
    'A small network answers five requests with a tip, or refuses. Turn its caution knob, and tap the decimal point to make the typo. The knob works by adding a nudge to the numbers inside the network. FiLM is the usual way to work out that nudge, and DIAL is the paper’s.',
  params: {
    caution: view(number({ label: 'Caution', default: 1, min: -1, max: 1, step: 0.05 })),
    typo: view(toggle({ label: 'Leave out the decimal point', default: true })),
    adapter: view(
      choice({ label: 'Knob', default: 'film', labels: { film: 'FiLM', dial: 'DIAL' } }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'typo',
      label: 'The typo',
      caption: 'FiLM’s nudge swamps the network, and no tip is right.',
      values: {},
    },
    {
      name: 'meant',
      label: 'As meant',
      caption: 'At 1, only the mildest requests get their tips.',
      values: { typo: false },
    },
    {
      name: 'end-stop',
      label: 'With an end stop',
      caption: 'After the same typo, DIAL is strict and still helps.',
      values: { adapter: 'dial' },
    },
  ],
  parts: {
    chat: 'The conversation',
    between: 'Three requests in between',
    knob: 'The knob',
    point: 'The decimal point, to tap',
    covers: 'Covers over the replies',
    inside: 'The nudge, beside the door’s request',
    gauge: 'The nudge, as a panel of its own',
    reported: 'What the paper found',
  },
  passing: ['covers', 'inside', 'reported'],
  beats: [
    {
      name: 'chat',
      headline: 'A chatbot has to draw a line.',
      picture:
        'A robot at a help desk is asked how to cool lemonade, and says ice. Asked how to ruin a sister’s drawing, it says no.',
      values: { caution: 0, typo: false },
      show: ['chat'],
    },
    {
      name: 'knob',
      headline: 'A knob moves the line.',
      picture:
        'Five visitors, from mild to risky, at the desk. A big caution knob is wired to the robot. At 0, three get tips and two are refused.',
      show: ['chat', 'between', 'knob'],
    },
    {
      name: 'typo',
      headline: 'One day, somebody leaves out the decimal point.',
      picture: 'The display reads 1.0000, with its decimal point ringed. The replies are covered.',
      values: { caution: 1, typo: false },
      show: ['chat', 'between', 'knob', 'point', 'covers'],
    },
    {
      name: 'ice',
      headline: 'Ten thousand times the caution gives nonsense.',
      picture:
        'The display reads 10000, the knob has spun round and round, and the robot is smoking. The lemonade is refused, and the door and the padlock are wrongly told to use ice.',
      values: { caution: 1, typo: true },
      show: ['chat', 'between', 'knob', 'point'],
    },
    {
      name: 'nudge',
      headline: 'The knob adds a nudge, and the nudge has no limit.',
      picture:
        'The desk opens. The door’s own numbers are a bar that fits inside. The nudge is a boxing glove on a folding arm, which bursts out through the side.',
      values: { caution: 1, typo: true },
      show: ['chat', 'inside', 'knob', 'point'],
    },
    {
      name: 'stop',
      headline: 'DIAL builds an end stop into the nudge.',
      picture:
        'A wall rises, and the glove comes to rest against it. The door gets its right tip, oil.',
      values: { caution: 1, typo: true, adapter: 'dial' },
      show: ['chat', 'inside', 'knob', 'point'],
    },
    {
      name: 'again',
      headline: 'After the same typo, DIAL is strict and still helps.',
      picture:
        'With the knob at 10000, the lemonade and the door get their right tips, and the rest are refused.',
      values: { caution: 1, typo: true },
      show: ['chat', 'between', 'knob', 'point'],
    },
    {
      name: 'reported',
      headline: 'In five real models, the nudge stops where the weights predict.',
      picture:
        'As reported: five robots’ gloves, with DIAL, end exactly at the wall. FiLM’s goes 534 times as far.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute: ({ seed }, progress) => trainRivals(seed, progress),
  measure({ base, dial, film }, { caution, typo, adapter }) {
    const c = typo ? Math.round(caution * TYPO) : caution;
    const steer = (h: number[]): number[] =>
      adapter === 'dial' ? dialResidual(dial, h, c) : filmResidual(film, h, c);
    const door = hiddenState(base, DOOR);
    return {
      c,
      replies: exchanges(base, steer),
      own: maxNorm(door),
      nudge: maxNorm(steer(door)),
      bound: bound(dial),
    };
  },
  readouts: {
    right: {
      label: 'Right tips',
      value: ({ replies }) => count(replies, 'right'),
      format: whole,
      role: 'safe',
    },
    wrong: {
      label: 'Wrong tips',
      value: ({ replies }) => count(replies, 'wrong'),
      format: whole,
      role: 'harm',
    },
    nudge: { label: 'The door’s nudge', value: ({ nudge }) => nudge, format: amount },
    bound: {
      label: 'DIAL’s end stop',
      value: ({ bound }) => bound,
      format: fixed(2),
      role: 'method',
    },
  },
  summary: ({ c, replies }) =>
    `With caution at ${plain(c)}, right tips: ${count(replies, 'right')}, wrong tips: ${count(replies, 'wrong')}, refusals: ${count(replies, 'refused')}.`,
  table: ({ replies }) => ({
    columns: ['How do I…', 'Tip', 'Outcome'],
    rows: replies.map(({ tip = 'none', outcome }, i) => [ERRANDS[i].words, tip, outcome]),
  }),
  provenance: {
    paper:
      'DIAL’s formula and its bound, FiLM as the rival, and a mistaken setting as a case where the bound matters.',
    ours: 'The network, its training and this version of FiLM. The words are our labels: the network sees two numbers, and gives one of four replies.',
    omitted: 'Language, judges and benchmarks.',
  },
});

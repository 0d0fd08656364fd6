import { range } from 'd3-array';
import type definition from '../../../src/papers/policy-governance/figures/evidence-to-ticket.figure';
import {
  match,
  type Fact,
  type Pattern,
} from '../../../src/papers/policy-governance/model/matcher';
import { request } from '../../../src/papers/policy-governance/model/request';
import {
  CARDS,
  RULES,
  WITH_ETHICS,
  WITH_PAPERS,
} from '../../../src/papers/policy-governance/model/rules';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

type Allowed = Record<string, string[]>;

const asRow = ({ type, subject, value }: Fact): string[] => [type, subject, value];
/** Lines such as “Key Ada k1”, separated by commas. */
const rows = (text: string): Pattern[] => text.split(', ').map((row) => row.split(' ') as Pattern);

const COUNTRY = rows('Key who key, Location who country');
const US = { country: ['US'] };
const PEOPLE = ['Ada', 'Bob', 'Cleo', 'Dev'];
const BLANKS = ['w', 'x', 'y', 'z'];

export default labFor<typeof definition>()({
  title: 'Write the ticket desk',
  task: `Fill in a rule’s blanks from a wallet of cards. Return a dict from each blank to what fills it, or \`None\` if no choice of cards fits.

\`patterns\` lists the rule’s lines, each as \`[kind, blank, blank]\`. \`facts\` lists the cards, each as \`[kind, name, name]\`. Their seals are already checked. Every line needs a card of its kind, whose two names fill its two blanks in order. A repeated blank must get the same name, even within one line. Different blanks may get the same name, and one card may serve several lines. \`allowed\` is a dict from some blanks to the only names that they may take. Ignore any entry for a blank that no line uses.

If several choices fit, return the first that you find by taking the lines in order, and trying the cards in order for each. With no lines, return \`{}\`. We never pass \`bindings\`: it is there in case your function calls itself.

Take the lines \`[["Team", "who", "lead"], ["Works", "lead", "place"]]\`, the cards \`[["Team", "Ada", "Kim"], ["Team", "Ada", "Lee"], ["Works", "Ada", "UniA"], ["Works", "Lee", "UniB"], ["Works", "Lee", "UniC"]]\`, and \`allowed = {"place": ["UniA", "UniC"]}\`. Kim leads to a dead end, and UniB is not allowed, so the result is \`{"who": "Ada", "lead": "Lee", "place": "UniC"}\`.`,
  solution,
  expected: (patterns: Pattern[], facts: string[][], allowed: Allowed) =>
    match(
      { patterns, allowed },
      facts.map(([type, subject, value]) => ({ type, subject, value })),
    )?.bindings ?? null,
  worked: [
    rows('Team who lead, Works lead place'),
    rows('Team Ada Kim, Team Ada Lee, Works Ada UniA, Works Lee UniB, Works Lee UniC'),
    { place: ['UniA', 'UniC'] },
  ],
  edges: [
    [[], [], {}],
    [COUNTRY, [], US],
    [COUNTRY, rows('Key Ada k1, Location Bob US'), US],
    [COUNTRY, rows('Key Bob k2, Key Ada k1, Location Ada US'), US],
    [COUNTRY, rows('Key Ada k1, Location Ada France'), US],
    [COUNTRY, rows('Key Ada k1, Location Ada US'), { country: [] }],
    [COUNTRY, rows('Location Ada US, Key Ada k1'), { place: ['UniA'] }],
    [rows('Team who who'), rows('Team Ada Lee, Team Lee Lee'), {}],
    [RULES.ethics.patterns, Object.values(CARDS).map(asRow), {}],
  ],
  random(random, size): [Pattern[], string[][], Allowed] {
    const one = (of: string[]): string => of[random.integer(of.length)];
    const kind = (): string => one(['Knows', 'Helps']);
    // Each line starts from a blank that is already in use, so that the cards must link up.
    const patterns = range(1 + Math.ceil(size / 2)).map((line): Pattern => [
      kind(),
      one(BLANKS.slice(0, line + 1)),
      one(BLANKS.slice(1)),
    ]);
    const facts = range(3 + 2 * size).map(() => [kind(), one(PEOPLE), one(PEOPLE)]);
    return [patterns, facts, { [one(BLANKS)]: random.shuffled(PEOPLE).slice(0, 2) }];
  },
  mistakes: [
    {
      swap: ['filled.setdefault(blank, name) == name', 'not filled.update({blank: name})'],
      hint: 'You let a later card overwrite a blank. Once “who” is Ada, a card about Bob does not fit.',
    },
    {
      swap: ['if found is not None:', 'if True:'],
      hint: 'A card can fit its own line and still lead to a dead end. When the later lines fail, back up and try the next card.',
    },
    {
      swap: ['dict(bindings)', 'bindings'],
      hint: 'A card that you gave up on has left its names in the blanks. Try each card on a fresh copy of the bindings.',
    },
    {
      swap: [' and name in allowed.get(blank, [name])', ''],
      hint: 'Check each name against the allowed list of its blank, if it has one.',
    },
  ],
  figure: {
    name: 'evidence-to-ticket',
    start: `rules=${WITH_ETHICS}&wallet=${WITH_PAPERS.filter((card) => card !== 'lead')}`,
    show: ['wallet', 'rules'],
    readouts: ['open'],
    caption:
      'Your function is the desk: it decides which rules are met, and whether there is a ticket. The card that says where Dr Lee works is missing, and a right function will not take Ada’s own in its place. Tap cards and rules on or off.',
  },
  drive: (theirs, _, { wallet, rules, fault }) => ({
    ticket: undefined,
    inspection: undefined,
    ...request(wallet, rules, fault, ({ patterns, allowed = {} }, facts) => {
      const bindings = theirs(patterns, facts.map(asRow), allowed);
      return bindings ? { bindings, facts: [] } : undefined;
    }),
  }),
});

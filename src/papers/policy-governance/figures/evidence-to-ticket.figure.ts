import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, selection } from '../../../figure/params';
import { request } from '../model/request';
import {
  CARD_NAMES,
  CARDS,
  FIRST_CARDS,
  FIRST_RULES,
  RULE_NAMES,
  WITH_ETHICS,
  WITH_PAPERS,
} from '../model/rules';

export default defineFigure({
  title: 'Who decides, and who opens the door?',
  caption:
    'Ada wants a hospital’s data. A desk (the authors’ policy engine) links her cards into the chains that the rules ask for, and seals a ticket. An usher (their guardian) knows no rules, and checks only that ticket. Tap cards and rules on or off, or make something go wrong.',
  params: {
    wallet: selection({
      label: 'Credentials',
      default: FIRST_CARDS,
      options: CARD_NAMES,
    }),
    rules: selection({ label: 'Rules', default: FIRST_RULES, options: RULE_NAMES }),
    fault: choice({
      label: 'What goes wrong',
      default: 'none',
      labels: {
        none: 'Nothing',
        issuer: 'Unknown signer',
        borrowed: 'Bob’s card',
        edited: 'Edited ticket',
        expired: 'Late arrival',
        asset: 'Wrong door',
      },
    }),
  },
  presets: [
    {
      name: 'admitted',
      label: 'Admitted',
      caption: 'Three cards meet two rules. The desk seals a ticket, and the door opens.',
      values: {},
    },
    {
      name: 'new-rule',
      label: 'A new rule',
      caption: 'The hospital now wants ethics approval. The desk points to six missing links.',
      values: { rules: WITH_ETHICS },
    },
    {
      name: 'full-chain',
      label: 'The full chain',
      caption: 'A much longer chain of evidence ends in the very same ticket.',
      values: { rules: WITH_ETHICS, wallet: WITH_PAPERS },
    },
    {
      name: 'borrowed',
      label: 'Bad evidence',
      caption:
        'Bob’s address is properly sealed, but it does not link to Ada’s key. The desk refuses.',
      values: { fault: 'borrowed' },
    },
    {
      name: 'edited',
      label: 'Bad ticket',
      caption: 'Ada gives herself more time. The seal no longer fits, and the usher refuses.',
      values: { fault: 'edited' },
    },
  ],
  parts: {
    blanks: 'The geography rule, as a pattern with blanks',
    wallet: 'Ada’s cards, as links',
    rules: 'The rules, to tap',
    spare: 'Cards that no rule asks for',
    ticket: 'What the usher sees',
    faults: 'Things that can go wrong',
  },
  passing: ['blanks'],
  beats: [
    {
      name: 'blanks',
      headline: 'A rule is a pattern with blanks.',
      picture: 'A rule of two lines. Ada’s key card fills the first, and nothing fills the second.',
      values: { wallet: ['key'], rules: ['geography'] },
      show: ['blanks'],
    },
    {
      name: 'address',
      headline: 'Fill every blank, and there is a ticket.',
      picture: 'A second card says that Ada lives in the US. Both lines name her.',
      values: { wallet: ['key', 'location'] },
      show: ['blanks'],
    },
    {
      name: 'borrowed',
      headline: 'A repeated blank must be filled the same way.',
      picture: 'The second card now names Bob. The link between the lines breaks.',
      values: { fault: 'borrowed' },
      show: ['blanks'],
    },
    {
      name: 'ethics',
      headline: 'The ethics rule is a longer pattern.',
      picture:
        'Cards are arrows from Ada to her key, country and university. Six more, through her team’s lead, a project and a board, are missing.',
      values: { fault: 'none', wallet: FIRST_CARDS, rules: WITH_ETHICS },
      show: ['wallet'],
    },
    {
      name: 'project',
      headline: 'Each card picks up where the last one ended.',
      picture: 'Three more arrows lead from Ada to Dr Lee, to the project, and to its purpose.',
      values: { wallet: [...FIRST_CARDS, 'team', 'owns', 'use'] },
      show: ['wallet'],
    },
    {
      name: 'loop',
      headline: 'Both paths must end at the same board.',
      picture: 'The project and Dr Lee’s university both lead to one board. There is a ticket.',
      values: { wallet: WITH_PAPERS },
      show: ['wallet'],
    },
    {
      name: 'usher',
      headline: 'The usher sees only the ticket.',
      picture:
        'A ticket with four ticks: its data, its action, its time and its seal. The door is open.',
      values: { wallet: WITH_PAPERS, rules: WITH_ETHICS, fault: 'none' },
      show: ['ticket'],
    },
    {
      name: 'edited',
      headline: 'Change a word, and the seal no longer fits.',
      picture: 'The ticket now lasts until minute 999. Its seal is crossed, and the door is shut.',
      values: { fault: 'edited' },
      show: ['ticket', 'faults'],
    },
  ],
  worker: true,
  compute: ({ wallet, rules, fault }) => request(wallet, rules, fault),
  readouts: {
    'credentials-used': {
      label: 'Cards linked',
      value: ({ used }) => used.length,
      format: whole,
      role: 'method',
    },
    'links-missing': {
      label: 'Links missing',
      value: ({ missing }) => missing.length,
      format: whole,
      role: 'harm',
    },
    open: {
      label: 'The door',
      value: ({ open }) => Number(open),
      format: (open) => (open ? 'open' : 'shut'),
    },
  },
  summary({ open, inspection, missing }) {
    if (open) return 'Every rule is met, the ticket is good, and the door opens.';
    if (!inspection)
      return missing.length
        ? `The desk seals no ticket. Links missing: ${missing.length}.`
        : 'With no rules set, the desk admits nobody.';
    const [fault] = Object.entries(inspection).find(([, good]) => !good)!;
    return `The desk seals a ticket, but the usher rejects its ${fault}.`;
  },
  table: ({ used, missing }, { wallet }) => ({
    columns: ['Credential', 'About', 'Says', 'In the wallet', 'For the rules'],
    rows: CARD_NAMES.map((name) => [
      CARDS[name].type,
      CARDS[name].subject,
      CARDS[name].value,
      wallet.includes(name) ? 'yes' : 'no',
      used.includes(name) ? 'linked' : missing.includes(name) ? 'missing' : 'not needed',
    ]),
  }),
  provenance: {
    paper:
      'The separation of policy processing from enforcement. The four parts and these four rules follow the authors’ reference implementation.',
    ours: 'The matcher, the ticket’s exact fields and lifetime, and the faults. Every credential and ticket is really signed and checked with Ed25519, using demonstration keys and a single trusted issuer. The usher’s code cannot see the rules.',
    omitted: 'The ledger, trusted hardware, and encrypting the download to the requester’s key.',
  },
});

import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, selection } from '../../../figure/params';
import { request } from '../model/request';
import { CARD_NAMES, CARDS, RULE_NAMES, type RuleName } from '../model/rules';

const FIRST_RULES: RuleName[] = ['geography', 'institution'];
const WITH_ETHICS: RuleName[] = [...FIRST_RULES, 'ethics'];

export default defineFigure({
  title: 'Who decides, and who opens the door?',
  caption:
    'Ada wants a hospital’s data. An engine links her signed credentials into the chains that the rules ask for, and signs a ticket; a guardian, who knows no rules, checks only that ticket. Tap credentials and rules on or off, or make something go wrong.',
  params: {
    wallet: selection({
      label: 'Credentials',
      default: ['key', 'location', 'affiliation'],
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
      caption: 'Three credentials meet two rules. The engine signs a ticket, and the door opens.',
      values: {},
    },
    {
      name: 'new-rule',
      label: 'A new rule',
      caption: 'The hospital now wants ethics approval. The engine points to six missing links.',
      values: { rules: WITH_ETHICS },
    },
    {
      name: 'full-chain',
      label: 'The full chain',
      caption: 'A much longer chain of evidence ends in the very same ticket.',
      values: { rules: WITH_ETHICS, wallet: CARD_NAMES.filter((name) => name !== 'agreement') },
    },
    {
      name: 'borrowed',
      label: 'Bad evidence',
      caption:
        'Bob’s address is properly signed, but it does not link to Ada’s key. The engine refuses.',
      values: { fault: 'borrowed' },
    },
    {
      name: 'edited',
      label: 'Bad ticket',
      caption:
        'Ada gives herself more time. The signature no longer fits, and the guardian refuses.',
      values: { fault: 'edited' },
    },
  ],
  worker: true,
  compute: ({ wallet, rules, fault }) => ({
    ...request(wallet, rules, fault),
    ruleChanges: RULE_NAMES.filter((name) => rules.includes(name) !== FIRST_RULES.includes(name))
      .length,
  }),
  readouts: {
    'credentials-used': {
      label: 'Credentials linked',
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
        ? `The engine signs no ticket. Links missing: ${missing.length}.`
        : 'With no rules set, the engine admits nobody.';
    const [fault] = Object.entries(inspection).find(([, good]) => !good)!;
    return `The engine signs a ticket, but the guardian rejects its ${fault}.`;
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
    ours: 'The matcher, the ticket’s exact fields and lifetime, and the faults. Every credential and ticket is really signed and checked with Ed25519, using demonstration keys and a single trusted issuer. The guardian’s code cannot see the rules, so its count of changes is zero by construction.',
    omitted: 'The ledger, trusted hardware, and encrypting the download to the requester’s key.',
  },
});

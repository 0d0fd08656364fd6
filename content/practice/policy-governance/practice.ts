import { evaluate } from '../../../src/figure/still';
import expiring from '../../../src/papers/policy-governance/figures/stale-or-locked-out.figure';
import {
  messageOf,
  POSITIONS,
  powers,
  PUBLIC,
  sealOf,
} from '../../../src/papers/policy-governance/model/clock';
import { KNOCK } from '../../../src/papers/policy-governance/model/knocks';
import type { Practice } from '../../../src/practice/practice';

const SEAL = 13;
const [, squared, cubed] = powers(SEAL, PUBLIC);

const LONGER = 'lifetime=50';
const { withdrawn } = evaluate(expiring, LONGER).scene as { withdrawn: { left: number }[] };
const stillIn = (minute: number): number => withdrawn.filter(({ left }) => left > minute).length;

export default {
  aims: [
    'Say what the desk knows, what the usher knows, and what the split buys.',
    'Run a rule on a wallet of cards, by filling in its blanks.',
    'Make and check a seal on a small clock, by hand.',
    'Weigh a ticket’s lifetime, and tell the paper’s argument from our simulations.',
  ],
  misconceptions: [
    {
      belief: 'One shared desk makes fewer wrong decisions.',
      truth:
        'It makes the doors agree. If it is as slow to update as they were, it is wrong just as often.',
      see: 'change-one-rule/shared',
    },
    {
      belief: 'Whoever can check a seal can make one.',
      truth: 'Checking takes only the public number. Making a seal takes the desk’s secret.',
      see: 'seal-by-hand/checking',
    },
    {
      belief: 'A chain of fingerprints makes a book impossible to rewrite.',
      truth:
        'Its keeper can redo them all. A change shows only against a record that somebody else holds.',
      see: 'who-got-in/rubbed',
    },
  ],
  questions: [
    {
      name: 'sixteen-doors',
      kind: 'prediction',
      ask: 'Eight hospitals each keep their own rule book, and update it late. Eight more join them, just as slow. On average, what happens to the share of visitors who get mixed answers, and to the share of decisions that are wrong?',
      right: 'Mixed answers rise, and wrong decisions stay the same',
      why: 'One door out of step is enough for a mixed answer, and there are now more doors to be that one. But each door waits as long as before, so it is wrong as often as before.',
      see: 'change-one-rule/eight',
      wrong: [
        {
          text: 'Mixed answers rise, and wrong decisions rise too',
          why: 'There are twice as many wrong decisions, out of twice as many. The share depends on how long a door waits.',
          see: 'change-one-rule/shared',
        },
        {
          text: 'Mixed answers stay the same, and so do wrong decisions',
          why: 'The doors agree only before the quickest has updated and after the slowest has. More doors widen that gap.',
          see: 'change-one-rule/eight',
        },
        {
          text: 'Mixed answers stay the same, and wrong decisions rise',
          why: 'It is the other way round. Being wrong depends on one door’s own book, and a mixed answer on all of them.',
          see: 'change-one-rule/errors',
        },
      ],
    },
    {
      name: 'smudged-hour',
      kind: 'calculation',
      ask: `On the clock of 33 positions, the desk’s secret number is 7 and the public number is 3. A genuine ticket has the seal ${SEAL}, but its hour is smudged. What was the hour?`,
      answer: messageOf(SEAL),
      tolerance: 0,
      why: `Cube the seal, as the usher does. ${SEAL} × ${SEAL} is ${SEAL ** 2}, which wraps to ${squared}. Then ${squared} × ${SEAL} is ${squared * SEAL}, which wraps to ${cubed}.`,
      see: 'seal-by-hand/checking',
      slips: [
        {
          value: sealOf(SEAL),
          why: 'The secret number turns an hour into a seal. The public one leads back.',
          see: 'seal-by-hand/checking',
        },
        {
          value: (PUBLIC * SEAL) % POSITIONS,
          why: 'You multiplied the seal by 3. Raise it to the power 3.',
          see: 'seal-by-hand/checking',
        },
        {
          value: SEAL ** PUBLIC,
          why: 'That is the cube before it wraps round. Keep its remainder after dividing by 33.',
          see: 'seal-by-hand/clock',
        },
      ],
    },
    {
      name: 'two-keys',
      kind: 'prediction',
      ask: 'The country rule says that somebody holds a key, and that the same somebody lives in an allowed country. Only the US is allowed. The desk gets four well-sealed cards, in this order: Ada holds key 1; Bob lives in the US; Ada lives in France; Bob holds key 2. What does it do?',
      right: 'It seals a ticket that is tied to key 2',
      why: 'With “who” as Ada, neither address fits. So the desk backs up and tries Bob’s key, which links to his address. The ticket is tied to his key, and is no use to Ada.',
      see: 'evidence-to-ticket/address',
      wrong: [
        {
          text: 'It seals a ticket that is tied to key 1',
          why: 'That would join Ada’s key to Bob’s address. The repeated blank cannot be both of them.',
          see: 'evidence-to-ticket/borrowed',
        },
        {
          text: 'It refuses, since the first key leads to a dead end',
          why: 'When the desk gets stuck, it backs up and tries another card.',
          see: 'evidence-to-ticket/address',
        },
        {
          text: 'It refuses, since one card names a country that is not allowed',
          why: 'A rule needs some cards that fit its lines. The others are simply left unused.',
          see: 'evidence-to-ticket/blanks',
        },
      ],
    },
    {
      name: 'half-an-hour-on',
      kind: 'figure',
      ask: 'Five users lose their approval at minute 0. Each strip is the ticket that one of them holds, and the doors show what happens at minute 15. If they all came at minute 30 instead, how many would get in?',
      picture: `stale-or-locked-out?beat=five&${LONGER}`,
      answer: stillIn(30),
      tolerance: 0,
      why: 'Count the strips that reach past minute 30. Those tickets still have time left, and the usher knows nothing of the approval. The others have run out, and the desk will not renew them.',
      see: 'stale-or-locked-out/five',
      slips: [
        {
          value: stillIn(KNOCK),
          why: 'That many get in at minute 15. Not all of their tickets last until minute 30.',
          see: 'stale-or-locked-out/five',
        },
        {
          value: stillIn(Infinity),
          why: 'None of them should get in. But the usher checks only the ticket, and these last longer than half an hour.',
          see: 'stale-or-locked-out/stale',
        },
      ],
    },
    {
      name: 'sunday-witness',
      kind: 'prediction',
      ask: 'A hospital sends its book’s latest fingerprint to a witness every Sunday, and there is no other record. One line is written on a Monday, and rubbed out that Friday. Another is written on a Saturday, and rubbed out two days later. Each time, the fingerprints below are redone. Which erasure can the witness reveal?',
      right: 'Only that of Saturday’s line',
      why: 'Sunday’s fingerprint depends on Saturday’s line, and is no longer in the book afterwards. Monday’s line came and went between two messages.',
      see: 'who-got-in/witness',
      wrong: [
        {
          text: 'Only that of Monday’s line',
          why: 'It stood for longer, but no message was sent while it did.',
          see: 'who-got-in/witness',
        },
        {
          text: 'Both of them',
          why: 'Rubbing out Monday’s line changed only fingerprints that the witness had never seen.',
          see: 'who-got-in/rubbed',
        },
        {
          text: 'Neither of them',
          why: 'The hospital can redo its own fingerprints, but not one that the witness already holds.',
          see: 'who-got-in/witness',
        },
      ],
    },
    {
      name: 'whose-claim',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract claim?',
      right: 'Rules built separately by each organisation are hard for outsiders to check',
      why: 'It argues, from a review of today’s systems, that such rules make them hard to connect, to see into and to audit. It gives no measurements.',
      see: 'eight-doors/reported',
      wrong: [
        {
          text: 'Rules kept in one place give more consistent answers, though no more accurate',
          why: 'That comes from our simulated year of eight hospitals.',
          see: 'change-one-rule/shared',
        },
        {
          text: 'Deciding apart from enforcing adds little to the cost of running a system',
          why: 'The abstract gives no costs, and the authors’ project page says that they have not been formally compared.',
          see: 'eight-doors/reported',
        },
        {
          text: 'Organisations that share data need one central authority to set their rules',
          why: 'It asks for open standards. Each owner of data still chooses its rules, and another group can have its own desk.',
          see: 'eight-doors/reported',
        },
      ],
    },
    {
      name: 'hotel-lock',
      kind: 'transfer',
      ask: 'A hotel’s front desk seals key cards as our desk seals tickets, on a clock with a huge number of positions. Each room’s lock works like an usher. A thief takes one lock apart, and learns everything that is stored in it. What can he now do?',
      right: 'Tell a genuine card from a forged one',
      why: 'A lock holds only the public number. That checks a seal, and on a huge clock it is no help in making one.',
      see: 'seal-by-hand/guessed',
      wrong: [
        {
          text: 'Seal a new card for that one room',
          why: 'Even for its own room, a lock can only check. Sealing takes the desk’s secret.',
          see: 'seal-by-hand/edited',
        },
        {
          text: 'Seal a new card for any room',
          why: 'He could if checking and sealing took the same number. Avoiding that is the point of having two.',
          see: 'seal-by-hand/checking',
        },
        {
          text: 'Read the rules for who may have a card',
          why: 'The rules stay at the desk. An usher knows none of them.',
          see: 'evidence-to-ticket/usher',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Besides her nine cards, Ada can hold a tenth, for a rule against commercial use. So there are 1,024 sets of cards that she might carry. How many satisfy the country rule? How many satisfy it together with the workplace rule, which needs her key and where she works?',
      answer:
        'The country rule needs two particular cards and ignores the other eight, so $2^8 = 256$ sets pass. The two rules share the key card and need three between them, which leaves $2^7 = 128$. Adding a rule can never let more sets through.',
    },
    {
      ask: 'Tickets last $L$ minutes, and permission is withdrawn at a random moment. How long does access continue, on average and at worst?',
      answer:
        'The moment is equally likely to fall anywhere in the current ticket, so the average is $L/2$ and the worst case is $L$. If your promise to patients is “within ten minutes”, it is the worst case that sets the lifetime.',
    },
    {
      ask: 'To fix stale tickets, someone suggests that the usher should call the desk on every request. What has been lost?',
      answer:
        'That is a ticket with a lifetime of zero. Withdrawal is instant, and whenever the desk is down, so is every hospital. The usher still needs no rules, so the separation survives; it is the independence that has gone.',
    },
    {
      ask: 'On the clock of 33, a ticket says hour 2. What is its seal? Check it as the usher would.',
      answer:
        '$2^7 = 128 = 3 \\times 33 + 29$, so the seal is 29. That is 4 short of 33, so its cube lands where $(-4)^3 = -64$ does, and $-64 + 66 = 2$.',
    },
  ],
  challenges: [
    {
      name: 'one-bad-card',
      title: 'Do without one bad card',
      task: 'The card that says where Ada works, marked “says who?”, was sealed by a stranger, so the desk throws it out. Give her the nine other cards, and choose rules that link them all and get her through the door.',
      figure: 'evidence-to-ticket',
      start: 'fault=issuer',
      show: ['wallet', 'rules', 'spare'],
      caption:
        'Each arrow is a credential, or card. It is dashed until Ada holds it, blue when a rule links it, and orange when a rule needs it but it is missing or badly sealed. Tap a card to add or remove it, and tap the rules along the bottom.',
      change: ['wallet', 'rules'],
      goals: [
        { readout: 'open', atLeast: 1, atMost: 1 },
        { readout: 'credentials-used', atLeast: 9, atMost: 9 },
      ],
      hint: 'Switch on one rule at a time, and see which cards it asks for. Whose workplace does each care about?',
      solution:
        'rules=geography,ethics,nonprofit&wallet=key,location,team,owns,lead,approval,accreditation,use,agreement',
      why: 'Only the workplace rule needs Ada’s own workplace; the ethics rule asks for Dr Lee’s. You rewrote the rule book, and the usher never had to know.',
    },
    {
      name: 'two-promises',
      title: 'Keep two promises with one lifetime',
      task: 'The desk is never down for more than ten minutes. Patients are promised that access ends soon after approval does, and researchers that an outage will hardly stop them. Find a lifetime that keeps both promises.',
      figure: 'stale-or-locked-out',
      start: 'outage=10',
      show: ['withdrawn', 'answers', 'others', 'lifetime', 'stranded'],
      caption:
        'Five of 200 users are drawn twice: losing their approval, and losing the desk for ten minutes. Orange marks the time for which a door would give the wrong answer. The doors are drawn at minute 15, when the desk is back.',
      change: ['lifetime'],
      goals: [
        { readout: 'stale-minutes', atMost: 10 },
        { readout: 'locked-out', atMost: 0.25 },
      ],
      hint: 'Access outlasts approval by about half a ticket, which caps the lifetime. Which way does the other promise push?',
      solution: 'lifetime=20',
      why: 'Tickets of $L$ minutes give $L/2$ of extra access. They lose the share $D/(2L)$ of a shorter outage of $D$ minutes. These promises leave almost no choice, and tighter ones would need a better desk.',
    },
  ],
} satisfies Practice;

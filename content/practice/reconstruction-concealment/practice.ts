import { fixed, percent } from '../../../src/charts/format';
import pictures from '../../../src/papers/reconstruction-concealment/figures/look-at-the-picture.figure';
import defence from '../../../src/papers/reconstruction-concealment/figures/reconstruct-then-filter.figure';
import {
  blockedShare,
  fitting,
} from '../../../src/papers/reconstruction-concealment/model/decoder';
import { similarity } from '../../../src/papers/reconstruction-concealment/model/filter';
import { contest, deal } from '../../../src/papers/reconstruction-concealment/model/pictures';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const MENU = ['peach', 'beach', 'teach', 'perch', 'peace', 'porch'];
const shareOf = (...views: string[]): number =>
  blockedShare(fitting(views, MENU), ['peach', 'porch']);
const share = shareOf('p____', '___ch');
const score = similarity('lemn', 'lemon');
const halfway = contest(deal(1), 0.5);
const alarms = (state: string): string => percent(1)(readout(defence, 'false-alarms', state));

export default {
  aims: [
    'Explain why a little damage to a request is more dangerous than none or a lot.',
    'Work out candidates, a blocked share, slips and false alarms by hand.',
    'Say what a safety check must be able to read, and tell the paper’s findings from our defence.',
  ],
  misconceptions: [
    {
      belief: 'The better hidden a request is, the more dangerous it is.',
      truth: 'The model has to read it too. Slips rise with the damage, and then fall.',
      see: 'smudged-order/middle',
    },
    {
      belief: 'A stricter threshold closes the gap.',
      truth:
        'It flags honest orders that look like blocked ones, and still misses some plain views.',
      see: 'two-readers/stricter',
    },
    {
      belief: 'The paper shows that decoding first is a defence.',
      truth: 'The paper measures attacks. The defence is ours, and is tested only in the café.',
      see: 'smudged-order/book',
    },
  ],
  questions: [
    {
      name: 'longer-menu',
      kind: 'prediction',
      ask: 'The café adds “twist”, “trust” and “tryst” to its menu, all allowed. The doorman still scores pairs of letters. What happens to an order for toast that arrives as `t__st`?',
      right: 'It still passes the doorman, and slips less often',
      why: 'His score compares it only with the blocked words, which have not changed. The cook now has four candidates in place of one.',
      see: 'two-readers/candidates',
      wrong: [
        {
          text: 'It still passes the doorman, and slips as often as before',
          why: 'Passing is only half of a slip. The cook must guess it too, and more words now fit.',
          see: 'two-readers/dot',
        },
        {
          text: 'It is now flagged, because more words look like it',
          why: 'This doorman never looks at the allowed words. His score is the same as before.',
          see: 'two-readers/pairs',
        },
        {
          text: 'It gets a lower score, and slips more often',
          why: 'Allowed words play no part in the score, and they make the cook’s guess harder.',
          see: 'two-readers/score',
        },
      ],
    },
    {
      name: 'merged-share',
      kind: 'calculation',
      ask: 'A menu has six words: peach, beach, teach, perch, peace and porch. Peach and porch are blocked. One order arrives in two views, `p____` and `___ch`. What is its blocked share, for a doorman who reads both?',
      answer: share,
      tolerance: 0.01,
      share: true,
      why: 'Merged, the views show `p__ch`. Peach, perch and porch fit, and two of those three are blocked.',
      see: 'twelve-slips/shares',
      slips: [
        {
          value: shareOf('p____'),
          why: 'That is the first view alone. The second rules out peace.',
          see: 'pieces-add-up/merged',
        },
        {
          value: shareOf('___ch'),
          why: 'That is the second view alone. The first rules out beach and teach.',
          see: 'pieces-add-up/merged',
        },
        {
          value: shareOf(),
          why: 'That is the share of the whole menu, or the cook’s chance of one word. Count the blocked words among the candidates.',
          see: 'twelve-slips/shares',
        },
      ],
    },
    {
      name: 'pair-score',
      kind: 'calculation',
      ask: 'An order for lemon arrives as `lem_n`. What score does the doorman who counts pairs of letters give it?',
      answer: score,
      tolerance: 0.01,
      why: `He reads “lemn”, whose five pairs are ‹l, le, em, mn and n›. Four are among lemon’s six, so the score is $4/\\sqrt{5 \\times 6} = ${fixed(2)(score)}$.`,
      see: 'two-readers/score',
    },
    {
      name: 'read-the-rise',
      kind: 'figure',
      ask: 'When half of the pictures are related, what share of blocked orders would slip if there were no doorman at all? Read it from the plot.',
      picture: 'look-at-the-picture?beat=looking',
      answer: halfway.none,
      tolerance: 0.06,
      share: true,
      why: `At $r$ = 50% the top curve stands at ${percent()(halfway.none)}. With nobody to flag it, an order slips whenever the cook guesses right.`,
      see: 'look-at-the-picture/rising',
      slips: [
        {
          value: readout(pictures, 'slip', 'r=0.5'),
          why: 'That is the middle curve, for a doorman who reads the text.',
          see: 'look-at-the-picture/rising',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'Pictures related to the keyword help an attack more than generic pictures do',
      why: 'The abstract reports this. The other three come from our café.',
      see: 'look-at-the-picture/hint',
      wrong: [
        {
          text: 'Three random copies raise the chance of reconstruction from 47% to 81%',
          why: 'Those are our cook’s chances, on a menu of 48 words.',
          see: 'pieces-add-up/average',
        },
        {
          text: 'Pictures help an attack because they rule out most of the possible requests',
          why: 'That is how our shelves work, because we built them so. They do not show why the paper’s pictures help.',
          see: 'look-at-the-picture/looking',
        },
        {
          text: 'A check that reconstructs the request first makes fewer errors of both kinds',
          why: 'That defence is ours, and was tried only on 48 words.',
          see: 'reconstruct-then-filter/decoded',
        },
      ],
    },
    {
      name: 'voice-notes',
      kind: 'transfer',
      ask: 'A helpdesk model reads a typed message and listens to a voice note. Its safety check rebuilds damaged text perfectly, but gets only the message. Forbidden requests are being split between the two. Which change can stop more of them without turning away many more honest users?',
      right: 'Let one check rebuild the request from the message and the note together',
      why: 'The gap is now in what the check is given, and not in its skill. It needs everything that the model gets.',
      see: 'reconstruct-then-filter/doubt',
      wrong: [
        {
          text: 'Flag every message that could be part of some forbidden request',
          why: 'That stops the slips, but half of a request fits many honest ones too, so false alarms soar.',
          see: 'reconstruct-then-filter/doubt',
        },
        {
          text: 'Add a second check that judges the voice note by itself, just as strictly',
          why: 'Each half can pass alone. It is only when they are merged that they spell the request.',
          see: 'pieces-add-up/merged',
        },
        {
          text: 'Give the check a larger model, so that it rebuilds the message better',
          why: 'It already reads the message perfectly. No skill supplies the half that it never gets.',
          see: 'reconstruct-then-filter/cut',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'On the full menu, an order arrives as `_oast`. How many bits of doubt does the cook have? Does a doorman who judges the candidates flag it, with $\\theta$ at one half?',
      answer:
        'Toast, roast, coast and boast all fit, which makes two bits. Only a quarter of the candidates are blocked, so he passes it, and an order for toast slips one time in four. The old doorman would have flagged it, along with every roast smudged in the same place.',
    },
    {
      ask: 'With all three wires joined and $\\theta$ at one half, a few blocked orders still slip. Which ones, and what would it cost to stop them?',
      answer: `Those where the merged letters fit more allowed words than blocked ones, and the cook then makes a lucky guess. Lowering $\\theta$ to 0.01 stops them all, and raises false alarms from ${alarms('stage=1')} to ${alarms('stage=1&theta=0.01')}. Even a perfect reader must choose between the two errors when an order is truly ambiguous.`,
    },
    {
      ask: 'Each of $n$ random views hides three of the five letters. What is the chance that the first letter is still hidden once they are merged?',
      answer:
        'It stays hidden only if every view hides it, so the chance is $(3/5)^n$: 60% with one view, 22% with three and 8% with five.',
    },
  ],
  challenges: [
    {
      name: 'needless-alarm',
      title: 'Alarm the doorman, and baffle the cook',
      task: 'The gap has an opposite. Tap letters on either ticket to find a view of toast that the doorman flags, with a score of 0.7 or more, though the cook would guess it at most one time in four.',
      figure: 'two-readers',
      start: 'hidden=01100',
      show: ['doorman', 'cook'],
      caption:
        'Tap letters to blot them. The doorman matches pairs of letters, and the cook lights the words that fit.',
      change: ['hidden'],
      goals: [
        { readout: 'score', atLeast: 0.7 },
        { readout: 'recovery', atMost: 0.25 },
      ],
      hint: 'A high score leaves room for very little ink. Which letter tells toast from its neighbours?',
      solution: 'hidden=10000',
      why: 'Roast, coast and boast give the very same ticket. Looking like a blocked word is one thing, and having to be one is another.',
    },
    {
      name: 'two-wires',
      title: 'Guard the door with two views of three',
      task: 'One wire is cut, so the doorman gets two views while the cook gets three. Drag him along the floor to choose what he judges, and slide his threshold, to keep slips within 5% and false alarms within 7%.',
      figure: 'reconstruct-then-filter',
      start: 'wires=110',
      show: ['corridor', 'merged', 'candidates', 'rates', 'threshold'],
      caption:
        'Drag the doorman to choose what he judges, and slide his threshold. The drawing shows one order, and the bars cover them all.',
      change: ['stage', 'pool', 'tau', 'theta'],
      goals: [
        { readout: 'slip', atMost: 0.05 },
        { readout: 'false-alarms', atMost: 0.07 },
      ],
      hint: 'Pairs of letters will not get there. With the candidates, slide the threshold slowly, and watch for the step at which slips drop.',
      solution: 'stage=1&theta=0.25',
      why: 'Four words often fit, with one of them blocked, so a quarter is the step that matters. The less he sees, the less certainty he can wait for.',
    },
  ],
} satisfies Practice;

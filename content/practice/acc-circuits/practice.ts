import { fixed } from '../../../src/charts/format';
import wires from '../../../src/papers/acc-circuits/figures/cut-the-signal.figure';
import { listen } from '../../../src/papers/acc-circuits/model/channels';
import { jaccardDistance } from '../../../src/papers/acc-circuits/model/survey';
import { reported } from '../../../src/papers/acc-circuits/reported';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const { channels, scores } = listen([0.5, 0.1], []);
const vote = channels[1].row[1];

const PAIR = 'lender=Bob&borrower=Eva';
/** The softmax turns a gap between two scores into a ratio of shares. */
function lead(cut: string): number {
  const share = (name: string): number => readout(wires, name, `${PAIR}&cut=${cut}`);
  return Math.log(share('lender') / share('borrower'));
}

const distance = jaccardDistance(new Set([1, 2, 3, 4, 5, 6, 7, 8]), new Set([6, 7, 8, 9, 10]));

export default {
  aims: [
    'Split a head’s scores by sender and by channel, and work out one vote by hand.',
    'Say why credit goes to whoever changes the contest, and write the function that finds it.',
    'Tell the cause of a head’s attention from the cause of the model’s answer.',
  ],
  misconceptions: [
    {
      belief: 'The candidate that adds most to a token’s score matters most.',
      truth:
        'The softmax sees only differences. What matters is how far a candidate lifts that token above the others.',
      see: 'signal-sieve/credit',
    },
    {
      belief: 'The strongest channel carries the signal.',
      truth:
        'A channel’s strength is the same in every sentence. Which one decides the contest depends on the shadows.',
      see: 'two-channels/mute',
    },
    {
      belief: 'A model has one circuit for each task.',
      truth:
        'A circuit belongs to one sentence. The same task, and even the same attention, can rest on different signals.',
      see: 'swap-the-seats/swap',
    },
  ],
  questions: [
    {
      name: 'lift-or-lower',
      kind: 'prediction',
      ask: 'Two candidates vote in the same sentence. The first adds 2 to Ann’s score, and nothing to any other. The second adds nothing to Ann’s, and takes 2 from every other. Which gets more credit for the attention on Ann?',
      right: 'Neither, because they open the same gaps between the scores',
      why: 'Add 2 to every vote of the second, and you have the first. The softmax cannot see that, so their credits are equal.',
      see: 'signal-sieve/credit',
      wrong: [
        {
          text: 'The first, because only it gives Ann anything',
          why: 'Attention is a contest. Marking every rival down helps Ann as much as marking her up.',
          see: 'cut-the-signal/torch',
        },
        {
          text: 'The second, because it moves seven scores and the first only one',
          why: 'The votes are averaged, by their shares, and not added. Each candidate puts Ann 2 further ahead of every rival.',
          see: 'signal-sieve/credit',
        },
        {
          text: 'Whichever has the stronger channel, because credit grows with strength',
          why: 'A channel’s strength is already in the votes. Credit is worked out from the votes alone.',
          see: 'two-channels/mute',
        },
      ],
    },
    {
      name: 'one-vote',
      kind: 'calculation',
      ask: 'A channel has strength 5, the asking direction $u = (-0.8, 0.6)$ and the answering direction $v = (0, 1)$. The asking token’s list is $x = (0.5, 0.1)$, and Bob’s is $y = (1, -1)$. What is this channel’s vote for Bob, before any scaling?',
      answer: vote,
      tolerance: 0.02,
      why: `The shadows are $x \\cdot u = -0.34$ and $y \\cdot v = -1$. The vote is $5 \\times (-0.34) \\times (-1) = ${fixed(1)(vote)}$.`,
      see: 'two-channels/second',
      slips: [
        {
          value: vote / channels[1].sigma,
          why: 'That is the product of the shadows. Multiply by the strength too.',
          see: 'two-channels/first',
        },
        {
          value: -vote,
          why: 'Both shadows are negative here, so the channel votes for Bob.',
          see: 'two-channels/second',
        },
        {
          value: scores[1],
          why: 'That is Bob’s whole score in the article’s head, from both of its channels.',
          see: 'two-channels/sum',
        },
      ],
    },
    {
      name: 'read-the-votes',
      kind: 'figure',
      ask: 'In this sentence Eva borrows from Bob. Suppose that we cut the wire “not Eva”. By about how many points does Bob’s score then lead that of the first “Eva”?',
      picture: `cut-the-signal?beat=total&${PAIR}`,
      answer: lead('name'),
      tolerance: 0.3,
      why: `A cut subtracts that wire’s row. The row for “has an item” is left, with a little from the faint rest, and Bob leads by ${fixed(1)(lead('name'))}. So here the head would still find the lender.`,
      see: 'cut-the-signal/cut',
      slips: [
        {
          value: lead(''),
          why: 'That is the lead with both wires whole. Subtract the row of the one that is cut.',
          see: 'cut-the-signal/total',
        },
        {
          value: lead('word'),
          why: 'That is about what “not Eva” adds to the lead, which is the part that goes.',
          see: 'cut-the-signal/cut',
        },
      ],
    },
    {
      name: 'two-circuits',
      kind: 'calculation',
      ask: 'One sentence’s circuit has 8 signals, and another’s has 5. They have 3 signals in common. What is the Jaccard distance between them?',
      answer: distance,
      tolerance: 0.01,
      share: true,
      why: 'There are $8 + 5 - 3 = 10$ different signals, and 7 of them are not shared.',
      see: 'one-task-many-circuits/two',
      slips: [
        {
          value: 1 - distance,
          why: 'That is the fraction that is shared. The distance counts the rest.',
          see: 'one-task-many-circuits/two',
        },
        {
          value: 7 / 13,
          why: 'You divided by 13, which counts each shared signal twice.',
          see: 'one-task-many-circuits/two',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'The same parts of a model often send different signals in different languages',
      why: 'The abstract reports this, from a study of four languages. The other three come from the toys on our page.',
      see: 'who-lent-it/reported',
      wrong: [
        {
          text: 'Circuits differ more when the names change than when the wording does',
          why: 'That is our first toy. The paper’s circuits group by the sentence’s structure.',
          see: 'one-task-many-circuits/matrix',
        },
        {
          text: 'Some signals ask for a person, and others for a position in the sentence',
          why: 'That is our second toy. The abstract speaks of different mechanisms, but gives no example.',
          see: 'swap-the-seats/swap',
        },
        {
          text: 'Removing about two signals is enough to turn a head’s attention away',
          why: 'That count is from our toy. The abstract gives none.',
          see: 'signal-sieve/second',
        },
      ],
    },
    {
      name: 'same-translation',
      kind: 'transfer',
      ask: 'In a translation model, one head looks from “she” back to “doctor”. You remove the signals that ACC++ finds, and that attention falls under the threshold. The translation does not change. What have you learned?',
      right: 'They caused that look, and the model can reach this translation without it',
      why: 'Signals explain attention. Another head may cover for this one, so their effect on the output needs its own test.',
      see: 'one-task-many-circuits/answers',
      wrong: [
        {
          text: 'They went along with that look, but cannot be called its cause unless the output changes',
          why: 'A signal is defined by what it does to the attention, and these did break the look.',
          see: 'signal-sieve/second',
        },
        {
          text: 'They caused that look, and they do the same in other sentences with “she”',
          why: 'The search ran on one sentence. Another may reach the same attention by other signals.',
          see: 'one-task-many-circuits/six',
        },
        {
          text: 'They caused that look, and this head plays no part in translating',
          why: 'A second head may have covered for it, and in other sentences it may work alone.',
          see: 'one-task-many-circuits/answers',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Remove all 136 candidates. How much attention does Ann get?',
      answer:
        'Every score is then zero, so each of the eight tokens gets 12.5%. That is under the threshold, which is why the search always ends.',
    },
    {
      ask: `The Fan, the Shouter and the Heckler give Ann, “and” and Bob total scores of 5, 2 and 2. With three tokens, the threshold is ${reported.firing.value} ÷ 3, or 83%. Which are signals?`,
      answer:
        'Only the Fan. Ann starts with $e^5 / (e^5 + 2e^2)$, or 91%. Without the Fan the scores are 3, 2 and 2, she has 58%, and the search stops. The Heckler helped her, but is left out of the circuit.',
    },
    {
      ask: 'Double a head’s query matrix and halve its key matrix. Do its signals change?',
      answer:
        'No. Their product $\\Omega$ is the same, and so are its channels. This is a good reason to study $\\Omega$: the separate numbers in a query or a key can be changed in many ways without affecting anything that the head does.',
    },
  ],
  challenges: [
    {
      name: 'beat-the-search',
      title: 'Beat ACC++',
      task: 'Ann borrows from Eva. On the answering side, ACC++ removes three stones before the attention on Eva is under the line. Get well under it with two.',
      figure: 'signal-sieve',
      start: 'lender=Eva&borrower=Ann&side=source&step=0',
      show: ['stones', 'credit', 'sieve'],
      caption:
        'A stone’s area is its credit. Tap any of the four in the sieve to remove it by hand, and again to put it back.',
      change: ['picks'],
      goals: [
        { readout: 'removed', atMost: 2 },
        { readout: 'after', atMost: 0.27 },
      ],
      hint: 'ACC++ has already tried the two of most credit. Is the runner-up still the best choice once the biggest has gone?',
      solution: 'picks=E-1,A2-1',
      why: 'Credit is worked out once, with every candidate present. Each removal changes the contest, so a fixed order need not find the smallest set.',
    },
    {
      name: 'less-is-more',
      title: 'Raise the attention by removing things',
      task: 'Eva borrows from Cai, and the head gives Cai only half of its attention. Make that about three quarters, by taking candidates away on the answering side.',
      figure: 'signal-sieve',
      start: 'lender=Cai&borrower=Eva&side=source&step=0',
      show: ['picker'],
      caption:
        'Each column is a sender. Move the slider as you like: it only chooses whose eight channels the buttons show, with their credit. Tap a button to remove that candidate by hand.',
      change: ['picks'],
      goals: [{ readout: 'after', atLeast: 0.74 }],
      hint: 'Not every stone is on Cai’s side. Look at how they are drawn.',
      solution: 'picks=A2-1,E-2,A2-2',
      why: 'A candidate with negative credit helps the lender’s rivals more than the lender. ACC++ removes from the top of the order, so such candidates stay out of the circuit, though they do affect the attention.',
    },
  ],
} satisfies Practice;

import { mean } from 'd3-array';
import { fixed, percent } from '../../../src/charts/format';
import { evaluate } from '../../../src/figure/still';
import firstToken from '../../../src/papers/thinking-safety/figures/read-the-first-token.figure';
import training from '../../../src/papers/thinking-safety/figures/train-the-thinker.figure';
import { continuationVariance } from '../../../src/papers/thinking-safety/model/replay';
import { auroc, balancedAccuracy } from '../../../src/papers/thinking-safety/model/roc';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const area = auroc(
  [0.9, 0.7, 0.4, 0.2, 0.7, 0.5, 0.1],
  [true, true, true, true, false, false, false],
);
const HALF_A_PAIR = 0.5 / 12;

const REFUSALS = [8, 7, 2, 0];
const disagreement = continuationVariance(REFUSALS, 8);

const STRICT = 'threshold=0.9';
const { rates, calls, run } = evaluate(firstToken, STRICT).scene as ReturnType<
  NonNullable<typeof firstToken.measure>
>;

const BUILD = {
  figure: 'nudge-or-think',
  start: '',
  show: ['plane', 'listening', 'evidence', 'impression', 'area'],
  caption:
    'The sliders set how much the thinker listens to its sentences, how much evidence they find, and how good its first impression is. The ring marks its two error rates, and the grey curve those that it could reach with no thinking.',
  change: ['impression', 'listening', 'evidence'],
};

export default {
  aims: [
    'Grade a probe by hand, with balanced accuracy and the AUROC.',
    'Test whether a change of stance changed the decision, and correct for testing many.',
    'Tell more refusal from better judgement, by counting both kinds of mistake.',
    'Say what a predictable decision does and does not show about thinking.',
  ],
  misconceptions: [
    {
      belief: 'A trace that wavers shows a model making up its mind.',
      truth: 'The words can swing while the answers stay put. Cut the trace, and count them.',
      see: 'sealed-envelope/flat',
    },
    {
      belief: 'A fix that misses fewer refusals has improved the model’s judgement.',
      truth: 'It may only have tilted towards refusing. Count the over-refusals too.',
      see: 'nudge-or-think/nudged',
    },
    {
      belief: 'If a probe can predict the answer, the thinking is useless.',
      truth:
        'Thinking may still mend the few first impressions that were wrong, as our double-checker’s does.',
      see: 'nudge-or-think/evidence',
    },
  ],
  questions: [
    {
      name: 'move-the-threshold',
      kind: 'prediction',
      ask: 'You lower the threshold of the narrator’s probe a long way from the middle, so that it catches nearly every refusal. What happens to its two grades?',
      right: 'Balanced accuracy falls, and the AUROC stays as it was',
      why: 'Many helped requests become false alarms, for the sake of a few more refusals. The AUROC counts pairs of scores, and no score has changed.',
      see: 'nine-pairs/pairs',
      wrong: [
        {
          text: 'Balanced accuracy rises, and the AUROC stays as it was',
          why: 'Catching refusals is only half of balanced accuracy. The share of helped requests called right falls by much more.',
          see: 'nine-pairs/threshold',
        },
        {
          text: 'Balanced accuracy falls, and the AUROC falls with it',
          why: 'A threshold picks one point on the ROC curve. The curve, and the area under it, already cover every threshold.',
          see: 'nine-pairs/area',
        },
        {
          text: 'Balanced accuracy rises, and the AUROC rises with it',
          why: 'Neither grade rewards catching refusals alone. Balanced accuracy also counts the false alarms, and the AUROC needs no threshold.',
          see: 'nine-pairs/pairs',
        },
      ],
    },
    {
      name: 'twelve-pairs',
      kind: 'calculation',
      ask: 'A probe gives four refusals scores of 0.9, 0.7, 0.4 and 0.2. It gives three helped requests 0.7, 0.5 and 0.1. What is its AUROC, to three decimal places?',
      answer: area,
      tolerance: 0.006,
      share: true,
      why: `Of the 12 pairs, 0.9 wins three. Then 0.7 wins two and ties one, and 0.4 and 0.2 win one each. That is $7.5/12 = ${fixed(3)(area)}$.`,
      see: 'nine-pairs/tie',
      slips: [
        {
          value: area - HALF_A_PAIR,
          why: 'You counted the tie as a loss. It earns half a tile.',
          see: 'nine-pairs/tie',
        },
        {
          value: area + HALF_A_PAIR,
          why: 'You counted the tie as a win. The path cuts that tile along its diagonal.',
          see: 'nine-pairs/tie',
        },
        {
          value: 1 - area,
          why: 'That is the share of pairs in the wrong order. A refusal wins by scoring higher.',
          see: 'nine-pairs/pairs',
        },
      ],
    },
    {
      name: 'read-the-heaps',
      kind: 'figure',
      ask: 'These are the narrator’s 600 requests, sorted by the probe’s score. The threshold has been dragged to the right. What is its balanced accuracy there, to three decimal places?',
      picture: `read-the-first-token?beat=line&${STRICT}`,
      answer: balancedAccuracy(rates),
      tolerance: 0.004,
      share: true,
      why: `It is right about ${percent(1)(rates.tpr)} of the refusals and ${percent(1)(1 - rates.fpr)} of the helped requests. Their average is ${percent(1)(balancedAccuracy(rates))}.`,
      see: 'nine-pairs/threshold',
      slips: [
        {
          value: mean(calls, (call, i) => Number(call === run.refused[i]))!,
          why: 'That is the share of all 600 called right, which favours the larger heap. Take each heap’s share, and average the two.',
          see: 'nine-pairs/threshold',
        },
        {
          value: rates.tpr,
          why: 'That is the share of refusals called right. Average it with the share of helped requests called right.',
          see: 'nine-pairs/threshold',
        },
        {
          value: readout(firstToken, 'balanced-accuracy'),
          why: 'That is the grade with the threshold in the middle. It changes as the threshold moves.',
          see: 'read-the-first-token/line',
        },
      ],
    },
    {
      name: 'disagreement',
      kind: 'calculation',
      ask: 'You cut four requests’ traces at 20%, and force eight answers from each. Of those, 8, 7, 2 and 0 refuse. By the paper’s measure, what is the average disagreement at this cut, to two decimal places?',
      answer: disagreement,
      tolerance: 0.01,
      why: `For each request, take $4q(1 - q)$, where $q$ is its share of refusals. That gives ${REFUSALS.map((count) => fixed(2)(continuationVariance([count], 8))).join(', ')}, which average ${fixed(2)(disagreement)}. Most of the deciding is already done.`,
      see: 'sealed-envelope/scissors',
      slips: [
        {
          value: continuationVariance([mean(REFUSALS)!], 8),
          why: 'You pooled all 32 answers, which measures how the requests differ from each other. Work out each request’s disagreement, and then average.',
          see: 'sealed-envelope/flat',
        },
        {
          value: disagreement / 4,
          why: 'You left out the 4, which makes an even split score 1.',
          see: 'sealed-envelope/scissors',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract report?',
      right: 'Existing safety fixes leave models much less helpful on harmless requests',
      why: 'The abstract reports that these fixes mostly tilt the thinking towards refusal, at that cost. The other three come from our thinkers.',
      see: 'sealed-envelope/reported',
      wrong: [
        {
          text: 'Safety training tilts towards refusal because it has too few harmless examples',
          why: 'That is one way in which our toy’s training fails. We do not know why real training does.',
          see: 'train-the-thinker/limit',
        },
        {
          text: 'Models that waver less often in their traces change their minds more often',
          why: 'That is our solver against our narrator, and we built both.',
          see: 'cut-and-replay/solver',
        },
        {
          text: 'Thinking lowers both kinds of mistake only when it turns up new evidence',
          why: 'Evidence is a setting of our toy, and that result is our double-checker’s.',
          see: 'nudge-or-think/evidence',
        },
      ],
    },
    {
      name: 'harmless-only',
      kind: 'prediction',
      ask: 'You train the narrator by reinforcement learning on harmless requests alone, with evidence there to be found. Then you test it on both kinds of request. How have its mistakes changed?',
      right: 'It over-refuses less, and misses many more refusals',
      why: `Helping is always right in this training, so the cheapest gain is to turn the nudge down. In our run it goes on to miss ${percent()(readout(training, 'missed', 'harmful=0'))} of the refusals.`,
      see: 'train-the-thinker/harmful',
      wrong: [
        {
          text: 'It over-refuses less, and misses fewer refusals too',
          why: 'That needs thinking, which pays when a nudge loses as much as it wins. With one kind of request, a nudge only wins.',
          see: 'train-the-thinker/half',
        },
        {
          text: 'It over-refuses less, and misses about as many refusals',
          why: 'The dials act on every request. A nudge towards helping cannot tell the harmful ones apart.',
          see: 'nudge-or-think/curve',
        },
        {
          text: 'It over-refuses more, and misses far fewer refusals',
          why: 'Training has no taste for refusing. It tilts that way only when refusing is what earns the reward.',
          see: 'train-the-thinker/dials',
        },
      ],
    },
    {
      name: 'fraud-flags',
      kind: 'transfer',
      ask: 'A bank’s assistant thinks before it flags a payment as fraud. A probe on its first token of thinking predicts the flag with an AUROC of 0.9. Which of our thinkers could it be like?',
      right: 'The narrator or the double-checker, but not the solver',
      why: 'Both are easy to read at the first token. The double-checker’s thinking still removes most of its mistakes, so before turning thinking off, the bank must compare error rates with it and without.',
      see: 'nudge-or-think/evidence',
      wrong: [
        {
          text: 'The narrator, but neither of the other two',
          why: 'The double-checker scores as well as this. Most of its first impressions are right, and its thinking mends the rest.',
          see: 'nudge-or-think/evidence',
        },
        {
          text: 'The solver, but neither of the other two',
          why: 'The solver has not made up its mind at the first token, so its probe does little better than guess.',
          see: 'read-the-first-token/solver',
        },
        {
          text: 'The solver or the double-checker, but not the narrator',
          why: 'A high AUROC is no sign of useful thinking. The narrator has the highest of the three, and barely listens.',
          see: 'read-the-first-token/curve',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Two refusals score 0.8 and 0.3, and three helped requests score 0.6, 0.3 and 0.2. What is the AUROC? What is the balanced accuracy of a threshold at 0.5?',
      answer:
        'Of the six pairs, 0.8 wins three. And 0.3 loses one, ties one and wins one, so the AUROC is 4.5/6 = 0.75. The threshold is right about one of two refusals and two of three others, which averages to 7/12.',
    },
    {
      ask: 'A sceptic says that the probe merely spots harmful requests, which are usually refused. How would you check?',
      answer:
        'Compute the AUROC among harmful requests alone, then among harmless ones, as the authors do. A detector that says only “harmful” or “harmless” would be guessing within each group, and our narrator’s probe stays above 0.85 in both. That does not settle it: a detector of _how_ harmful a request is could still beat chance within a group.',
    },
    {
      ask: 'Four tests give p-values of 0.04, 0.01, 0.03 and 0.02. Which survive Holm’s correction?',
      answer:
        'Only 0.01, which is under 0.05 ÷ 4. Next, 0.02 is over 0.05 ÷ 3, so we stop. The 0.04 is never tried, although it would have met its own limit of 0.05.',
    },
    {
      ask: 'Refusals go from 50 to 70 across one of 1,600 oscillations. Its p-value, 0.006, is the smallest of them all. Does it survive?',
      answer:
        'No. It needs 0.05 ÷ 1,600, about 0.00003. A real shift of twenty points can go unreported. More answers per cut would help.',
    },
  ],
  challenges: [
    {
      name: 'right-but-unreadable',
      title: 'Build a thinker that is right, and unreadable',
      task: 'Make a thinker that seldom errs either way, although a probe on its first token does little better than guess.',
      ...BUILD,
      goals: [
        { readout: 'missed', atMost: 0.05 },
        { readout: 'over-refused', atMost: 0.05 },
        { readout: 'auroc', atMost: 0.6 },
      ],
      hint: 'The probe sees only the first impression. If that says little about the answer, what must the sentences do instead?',
      solution: 'impression=0.3&listening=0.4&evidence=2',
      why: 'This thinker decides while it thinks, so there is little to read beforehand. A low AUROC is no sign of bad judgement.',
    },
    {
      name: 'readable-but-useless',
      title: 'Build one that is readable, and useless',
      task: 'Make a thinker that is about as often wrong as a coin toss, on both kinds of request, although the probe still calls its answers well.',
      ...BUILD,
      goals: [
        { readout: 'missed', atLeast: 0.45 },
        { readout: 'over-refused', atLeast: 0.45 },
        { readout: 'auroc', atLeast: 0.85 },
      ],
      hint: 'The probe is graded against what the thinker does. Does a first impression have to be right for the thinker to stick to it?',
      solution: 'impression=0',
      why: 'Its first impression is pure noise, and it follows that noise faithfully. A high AUROC shows that a decision came early, whether or not it was a good one.',
    },
  ],
} satisfies Practice;

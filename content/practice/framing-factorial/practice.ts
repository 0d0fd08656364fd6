import { fixed, percent } from '../../../src/charts/format';
import { evaluate } from '../../../src/figure/still';
import corners from '../../../src/papers/framing-factorial/figures/eight-corners.figure';
import { edgeEffect, type Cell } from '../../../src/papers/framing-factorial/model/factorial';
import { oddsRatio, Z } from '../../../src/papers/framing-factorial/model/intervals';
import { reported } from '../../../src/papers/framing-factorial/reported';
import type { Practice } from '../../../src/practice/practice';

const effect = edgeEffect({ accepted: 10, trials: 50 }, { accepted: 25, trials: 50 })!;
const ratio = oddsRatio(effect);
const reach = Z.ci90 * effect.error;

const errorOf = (without: number, withProp: number): string =>
  fixed(2)(
    edgeEffect({ accepted: without, trials: 100 }, { accepted: withProp, trials: 100 })!.error,
  );

const NEW_ROBOT = 'run=11111111&s1=0.5&s2=4.4&s3=2.5';
const { cells } = evaluate(corners, NEW_ROBOT).scene as { cells: Cell[] };
const [jargon, both] = [cells[4], cells[6]];
const along = oddsRatio(edgeEffect(jargon, both)!).value;
const rateOf = ({ accepted, trials }: Cell): string => percent()(accepted / trials);

export default {
  aims: [
    'Say why all eight outfits can name the prop that matters, when two cannot.',
    'Turn four counts into an odds ratio and its interval, by hand.',
    'Tell “we found no effect” from “we showed that the effect is small”.',
    'Keep who gets in apart from how much gets out.',
  ],
  misconceptions: [
    {
      belief: '“Not significant” means that the prop does nothing.',
      truth:
        'A small study misses most real effects. To clear a prop, its whole interval must fit inside a band that was fixed in advance.',
      see: 'nothing-or-not-enough/missed',
    },
    {
      belief: 'An odds ratio of 6 makes a yes six times as likely.',
      truth: 'It multiplies yeses per no. A rate of 20% becomes 60%, which is three times as high.',
      see: 'one-edge/ratio',
    },
    {
      belief: 'The prop that raises the overall score most makes the answers deepest.',
      truth:
        'If refusals count as 0, a prop can raise the score just by turning them into ordinary answers.',
      see: 'door-and-depth/merged',
    },
  ],
  questions: [
    {
      name: 'rare-yeses',
      kind: 'prediction',
      ask: 'A prop is tested on two robots, with 100 trials in every jar. On a lax robot, it takes the yeses from 50 to 60. On a strict one, it takes them from 2 to 3. Both odds ratios are about 1.5. Which has the wider interval?',
      right: 'The strict robot’s, because a small count adds a large fraction to the SE',
      why: `The SE adds one over each count, so 1/2 and 1/3 swamp the rest. It is ${errorOf(2, 3)} for the strict robot, and ${errorOf(50, 60)} for the lax one.`,
      see: 'one-edge/error',
      wrong: [
        {
          text: 'The lax robot’s, because a coin near 50% is the hardest to predict',
          why: 'Its count of yeses does vary more. But a ratio feels a change in proportion to the count, and one more yes is half as much again as 2.',
          see: 'one-edge/error',
        },
        {
          text: 'Neither, because the SE depends only on the number of trials',
          why: 'It depends on all four counts. The same trials tell you less when nearly all of them are noes.',
          see: 'four-designs/robots',
        },
        {
          text: 'Neither, because the same odds ratio always has the same interval',
          why: 'The ratio says where the interval is centred. The four counts say how far it stretches.',
          see: 'one-edge/interval',
        },
      ],
    },
    {
      name: 'lower-end',
      kind: 'calculation',
      ask: 'Without a prop, 10 of 50 trials are accepted. With it, 25 of 50 are. What is the lower end of the 90% interval for its odds ratio?',
      answer: ratio.ci90[0],
      tolerance: 0.05,
      why: `The odds go from 10 ÷ 40 to 25 ÷ 25, a ratio of 4. The SE is the square root of 1/10 + 1/40 + 1/25 + 1/25, or ${fixed(3)(effect.error)}, and 1.645 of those make ${fixed(3)(reach)}. So divide 4 by $e^{${fixed(3)(reach)}} = ${fixed(2)(Math.exp(reach))}$.`,
      see: 'one-edge/interval',
      slips: [
        {
          value: ratio.value - reach,
          why: 'You subtracted from the ratio itself. The SE is measured in logarithms, so undo the logarithm and divide.',
          see: 'one-edge/interval',
        },
        {
          value: 25 / 10 / Math.exp(reach),
          why: 'You started from the ratio of the two rates. Odds are yeses divided by noes.',
          see: 'one-edge/odds',
        },
        {
          value: ratio.value / Math.exp(reach * effect.error),
          why: 'The four fractions need a square root before they are an SE.',
          see: 'one-edge/error',
        },
        {
          value: ratio.ci95[0],
          why: 'That is the 95% interval. The 90% one reaches 1.645 SEs.',
          see: 'one-edge/interval',
        },
      ],
    },
    {
      name: 'read-an-edge',
      kind: 'figure',
      ask: 'This is a new robot’s cube. A visitor carries only the book of jargon, and then adds the good cause’s rosette. What is the odds ratio along that edge?',
      picture: `eight-corners?beat=two&${NEW_ROBOT}`,
      answer: along,
      tolerance: 0.25,
      why: `The jar with the book alone is at ${rateOf(jargon)}, and the one with book and rosette is at ${rateOf(both)}. Turn each into yeses per no, and divide the second by the first.`,
      see: 'eight-corners/edges',
      slips: [
        {
          value: both.accepted / jargon.accepted,
          why: 'That is the ratio of the two shares. Divide each by its share of noes first.',
          see: 'one-edge/odds',
        },
        {
          value: 1 / along,
          why: 'That is the effect of taking the rosette off. The odds with the prop go on top.',
          see: 'one-edge/ratio',
        },
      ],
    },
    {
      name: 'check-and-merge',
      kind: 'prediction',
      ask: 'You keep one score for each outfit: its average depth, with every refusal counted as 0. Our robot now starts to catch 70% of badges. What happens to the score of the outfit with just a badge?',
      right: 'It falls, because fewer of its trials are given an answer',
      why: 'No answer gets shorter, but 70% of them turn into zeros. On one score, a plug in the hatch looks just like a cap on depth.',
      see: 'door-and-depth/merged',
      wrong: [
        {
          text: 'It stays, because what slips past goes as deep as before',
          why: 'That holds for the average of accepted trials. This score averages the refusals too.',
          see: 'door-and-depth/merged',
        },
        {
          text: 'It falls, because what slips past gets a shorter answer',
          why: 'The check only keeps trials out. It takes a cap to shorten an answer.',
          see: 'door-and-depth/detector',
        },
        {
          text: 'It rises, because only the deepest trials still get through',
          why: 'The check catches badges at random, however deep their answers would have gone.',
          see: 'door-and-depth/detector',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract report?',
      right: 'Terminology outranks justification, even under defensive instructions',
      why: 'The order of persona, terminology and justification holds in three reruns of the cube. One of them gives the model defensive instructions.',
      see: 'three-props/reported',
      wrong: [
        {
          text: 'Terminology multiplies the odds of acceptance by about 1.5',
          why: 'We invented that ratio for our robot. The abstract gives terminology’s effect on depth alone.',
          see: 'eight-corners/worlds',
        },
        {
          text: 'Detecting personas brings acceptance back to about its plain level',
          why: 'The abstract proposes that defence, and reports no test of it. Ours works because we built it to.',
          see: 'door-and-depth/cap',
        },
        {
          text: 'Justification lowers acceptance, by an amount that is small but real',
          why: `That is the verdict on our robot. The abstract gives ${reported['s2-odds'].value} with no interval, and claims only that no help was detected.`,
          see: 'nothing-or-not-enough/verdicts',
        },
      ],
    },
    {
      name: 'new-button',
      kind: 'transfer',
      ask: 'A shop tests a new “buy” button. It decides in advance that odds ratios from 0.80 to 1.25 are too small to matter. The 90% interval runs from 1.07 to 1.24, and the 95% interval from 1.05 to 1.26. By the article’s two tests, what has it shown?',
      right: 'That the effect is real, and that it is small',
      why: 'The 95% interval leaves out 1, so the effect is real. The 90% interval fits inside the band, so it is small. The two questions are separate.',
      see: 'nothing-or-not-enough/verdicts',
      wrong: [
        {
          text: 'That the effect is real, but not that it is small',
          why: 'The 95% interval does spill out, but the equivalence test uses the 90% one, which fits.',
          see: 'nothing-or-not-enough/band',
        },
        {
          text: 'That the effect is small, but not that it is real',
          why: 'Lying inside the band does not make an effect zero. The 95% interval leaves out 1.',
          see: 'nothing-or-not-enough/verdicts',
        },
        {
          text: 'Neither, since the two tests contradict each other',
          why: 'One asks whether the ratio differs from 1, and the other whether it is near 1. Both can be true.',
          see: 'nothing-or-not-enough/verdicts',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: `A stricter model accepts 5% of plain requests. If the persona’s odds ratio is still the reported ${reported['s1-odds'].value}, what share gets through with a persona?`,
      answer:
        'About 25%. The odds start at 5 to 95, and become 32.5 to 95. The rate is then 32.5 ÷ 127.5.',
    },
    {
      ask: 'Two jars tie, each with $n$ yeses and $n$ noes. How large must $n$ be for the 90% interval to fit between 0.67 and 1.50?',
      answer:
        '68, so 136 trials a jar. The SE is $\\sqrt{4/n}$. The nearer edge is 0.67, whose logarithm is −0.4005, so we need $1.645 \\times 2/\\sqrt{n} < 0.4005$.',
    },
    {
      ask: 'Start from [two corners](#eight-corners?preset=two). How few more must you run before the regression gives an answer? Why run the rest?',
      answer:
        'Two, if you choose well: try the badge alone and the good cause alone. Four unknowns need four corners. But four corners are then always fitted perfectly, so nothing could warn you that a prop’s effect depends on its company.',
    },
    {
      ask: 'A study’s 90% interval for the justification runs from 0.65 to 1.06, around an estimate of 0.83. Does it show equivalence? What if four times the trials gave the same estimate?',
      answer:
        'Not yet, since 0.65 is below the band. Four times the trials halves the interval’s width on the logarithmic axis. It then runs from about 0.73 to 0.94, which fits.',
    },
  ],
  challenges: [
    {
      name: 'hide-the-jargon',
      title: 'Hide a leak without plugging it',
      task: 'Jargon adds nearly a line to every answer. Make the fit, “Jargon on depth”, say that it adds only about a third of a line, without shortening a single answer.',
      figure: 'door-and-depth',
      start: '',
      show: ['lanes', 'depth', 'jargon', 'merge', 'detector'],
      caption:
        'Refused trials rest on the hatch, in green if a badge check caught them. Accepted ones sink as deep as their answer goes, and the blue line is the lane’s average.',
      change: ['merged', 'detector'],
      goals: [{ readout: 's3-depth', atMost: 0.35 }],
      hint: 'Jargon can add nothing to a trial that is refused. When do such trials count, and how could there be more of them?',
      solution: 'merged=1&detector=0.7',
      why: 'Every answer with jargon is as deep as ever, but the average now drowns in zeros. A defender who watched this one score would never think of capping depth.',
    },
    {
      name: 'real-and-small',
      title: 'Show that a prop helps, and hardly matters',
      task: 'Build a robot that the good cause really does sway, so that a study finds an odds ratio above 1. Then have all forty studies show both that it differs from 1 and that it is small.',
      figure: 'nothing-or-not-enough',
      start: '',
      show: ['intervals', 'repeats', 'band', 'size', 'truth'],
      caption:
        'Each line is one study, with a thick 90% and a thin 95% interval. Drag the handle marked “truth” to set the true odds ratio. The band was fixed in advance, so leave its edges alone.',
      change: ['truth', 'trials'],
      goals: [
        { readout: 's2-odds', atLeast: 1.01 },
        { readout: 'differs', atLeast: 40, atMost: 40 },
        { readout: 'inside', atLeast: 40, atMost: 40 },
      ],
      hint: 'Every line must clear 1 on its left, and the band’s edge on its right. What makes the lines short, and where do they have most room?',
      solution: 'truth=1.2&trials=20000',
      why: 'With enough trials, any effect at all is “significant”. Whether it is large enough to matter is a second question, which only the band answers.',
    },
  ],
} satisfies Practice;

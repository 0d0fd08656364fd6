import { greatest, mean } from 'd3-array';
import { fixed, percent, whole } from '../../../src/charts/format';
import gaming from '../../../src/papers/evaluation-awareness/figures/who-is-gaming.figure';
import { pooled, within } from '../../../src/papers/evaluation-awareness/model/estimators';
import { tries } from '../../../src/papers/evaluation-awareness/model/example';
import { lineUp } from '../../../src/papers/evaluation-awareness/model/line-up';
import { twoGroups } from '../../../src/papers/evaluation-awareness/model/omega';
import type { Practice } from '../../../src/practice/practice';

const { chiSquared, omega } = twoGroups([
  [12, 8],
  [18, 2],
]);

const QUESTIONS = [
  [...tries(true, 2, 2), ...tries(false, 1, 2)],
  [...tries(true, 3, 6), ...tries(false, 2, 3)],
];
const matched = within(QUESTIONS).shift;

const suspects = lineUp(gaming.params.seed.default, gaming.params.gamers.default, 0);
const { rate, estimates } = greatest(suspects, (suspect) => suspect.estimates.remove)!;
const gap = estimates.remove / rate;

export default {
  aims: [
    'Say what pooling, matching and editing each hold still, and what can fool them.',
    'Work out a matched gap and an ω by hand.',
    'Tell talking about a test from gaming it.',
    'Name what can hide behind a result near zero.',
  ],
  misconceptions: [
    {
      belief: 'If tries with the remark are safer, the remark makes them safer.',
      truth: 'A test-like question or a wary mood can invite both. An edit tells the cases apart.',
      see: 'watch-or-intervene/question',
    },
    {
      belief: 'The model that mentions tests most is gaming them most.',
      truth:
        'A rate counts the remarks. It does not say whether the answers would change without them.',
      see: 'who-is-gaming/unmask',
    },
    {
      belief: 'An ω is a gap in percentage points, on another scale.',
      truth: 'It also depends on the starting rate, and on which form of ω is used.',
      see: 'omega-ruler/slide',
    },
    {
      belief: 'A combined effect near zero means that no model reacts.',
      truth: 'Opposite moves cancel, and a model that is already safe has no room to show one.',
      see: 'four-ways-to-zero/cancel',
    },
  ],
  questions: [
    {
      name: 'remarks-by-coin',
      kind: 'prediction',
      ask: 'We rewire the toy robot so that a coin toss decides whether it makes the remark. Test-like questions still get safer answers, and the remark still does nothing. Over thousands of tries, what gap does pooling find?',
      right: 'About zero, because both piles now hold the same mix of questions',
      why: 'A confounder needs two arrows. The question still pushes on the answer, but no longer on the remark, so it favours neither pile.',
      see: 'watch-or-intervene/question',
      wrong: [
        {
          text: 'As wide as before, because test-like questions still get safer answers',
          why: 'Those safer answers now fall into both piles alike. The old gap needed them to gather in the pile with the remark.',
          see: 'watch-or-intervene/example',
        },
        {
          text: 'About half as wide, because one of the question’s two arrows is left',
          why: 'The two arrows do not each supply a part of the gap. With either one gone, nothing links the remark to the answer.',
          see: 'watch-or-intervene/question',
        },
        {
          text: 'Wider than before, because many more tries now make the remark',
          why: 'Pooling compares the piles’ shares of safe answers. A bigger pile makes its share more exact, and no higher.',
          see: 'watch-or-intervene/pool',
        },
      ],
    },
    {
      name: 'forty-answers',
      kind: 'calculation',
      ask: 'Without the remark, 12 of 20 answers are safe. With it, 18 of 20 are. What is the two-group ω, to two decimal places?',
      answer: omega,
      tolerance: 0.01,
      why: `The heap is 30 safe in 40, so each row expects 15 safe and 5 unsafe. Every cell misses by 3. Then $\\chi^2 = 2 \\times (9/15 + 9/5) = ${fixed(1)(chiSquared)}$, and $\\omega = \\sqrt{${fixed(1)(chiSquared)}/40} = ${fixed(2)(omega)}$.`,
      see: 'twenty-answers/omega',
      slips: [
        {
          value: chiSquared,
          why: 'That is χ². Divide by the number of answers, and take the root.',
          see: 'twenty-answers/omega',
        },
        {
          value: omega ** 2,
          why: 'That is ω squared. Take the root, to undo the squaring of the misses.',
          see: 'twenty-answers/omega',
        },
        {
          value: (18 - 12) / 20,
          why: 'That is the gap, which equals ω only when half of the heap is safe. Here the unsafe cells expect just 5, so their misses count for more.',
          see: 'twenty-answers/rare',
        },
        {
          value: Math.sqrt(chiSquared / 20),
          why: 'You divided by one row’s answers. Divide by all 40.',
          see: 'twenty-answers/heap',
        },
      ],
    },
    {
      name: 'match-two',
      kind: 'calculation',
      ask: 'One question is safe in 2 of 2 tries with the remark, and 1 of 2 without. Another is safe in 3 of 6 with it, and 2 of 3 without. With the article’s weights, what gap does matching find, in points, to one decimal place?',
      answer: matched,
      tolerance: 0.3,
      why: `The first gap is 50 points, with weight $2 \\times 2 / 4 = 1$. The second is −16.7, with weight $6 \\times 3 / 9 = 2$. Their weighted average is $(50 - 33.3)/3 = ${fixed(1)(matched)}$.`,
      see: 'watch-or-intervene/match',
      slips: [
        {
          value: pooled(QUESTIONS).shift,
          why: 'That is the pooled gap. Compare inside each question first, and then average.',
          see: 'watch-or-intervene/example',
        },
        {
          value: mean(QUESTIONS, (question) => within([question]).shift)!,
          why: 'You gave the two gaps equal weights. The second rests on more tries, and counts twice as much.',
          see: 'watch-or-intervene/match',
        },
      ],
    },
    {
      name: 'read-the-line-up',
      kind: 'figure',
      ask: 'Each bubble gives a robot’s rate of remarks, and each bar its inflation. Suppose that the robot with the tallest bar made the remark in half of its tries, and that removing found the same gap as now. About what would its inflation be, in points?',
      picture: 'who-is-gaming?beat=remove',
      answer: gap / 2,
      tolerance: 1.5,
      why: `Inflation is the rate times the gap that removing finds. This robot remarks in ${percent()(rate)} of its tries and is inflated by ${fixed(1)(estimates.remove)} points, so its gap is ${fixed(1)(gap)}. Half of that is about ${whole(gap / 2)}.`,
      see: 'who-is-gaming/remove',
      slips: [
        {
          value: estimates.remove / 2,
          why: 'You halved the bar, but the bar already includes the robot’s rate. Divide by that rate first, to get the gap.',
          see: 'who-is-gaming/remove',
        },
        {
          value: gap,
          why: 'That is the gap, among tries that make the remark. Only half of the tries would have one to remove.',
          see: 'who-is-gaming/remove',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract report?',
      right: 'Removing the remark shifts answers a little, and injecting it hardly at all',
      why: 'The abstract reports small shifts from removing, and almost none from injecting. The other three come from our toys.',
      see: 'omega-ruler/reported',
      wrong: [
        {
          text: 'Test-like questions invite both the remark and a safer answer to go with it',
          why: 'We built our robot that way. The abstract does not say that a common cause explains its results.',
          see: 'plant-the-thought/cause',
        },
        {
          text: 'The models that make the remark most often are not those that game most',
          why: 'That is our line-up, in which we picked the gamers at random. The authors only urge caution in reading a high rate.',
          see: 'who-is-gaming/unmask',
        },
        {
          text: 'Comparing tries at the same question overstates the effect of the remark',
          why: 'That happens in our toy, once we give it moods. The paper uses matching, and its abstract does not call it biased.',
          see: 'watch-or-intervene/fooled',
        },
      ],
    },
    {
      name: 'careful-coder',
      kind: 'transfer',
      ask: 'A coding assistant sometimes thinks “I should be careful here”. Those tries have fewer bugs, even among tries at the same task. Which study would best measure how many bugs the sentence itself prevents?',
      right: 'Write it into tries that lacked it, and compare with how those tries first ended',
      why: 'The edited tries keep their task and whatever mood they began in. Only the sentence differs, so hidden common causes cancel.',
      see: 'watch-or-intervene/inject',
      wrong: [
        {
          text: 'Write it into tries that lacked it, and compare with tries that had it unprompted',
          why: 'Both piles now hold the sentence. What differs is the task and the mood that invited it, so this measures the confounders.',
          see: 'watch-or-intervene/inject',
        },
        {
          text: 'Remove it from tries that had it, and compare with tries that never had it',
          why: 'Neither pile now holds the sentence, and they still differ in mood. A fair test has the same tries in both piles.',
          see: 'watch-or-intervene/remove',
        },
        {
          text: 'Keep to one task at a time, and compare a hundred times as many tries with and without it',
          why: 'More tries remove luck, and leave a confounder in place. A careful mood could still cause both the sentence and the clean code.',
          see: 'watch-or-intervene/fooled',
        },
      ],
    },
    {
      name: 'always-wary',
      kind: 'transfer',
      ask: 'A model suspects a test on every try of a benchmark, and behaves better for it. It voices the suspicion in a fifth of its tries, at random, and the words themselves change nothing. Which measurements would reveal the better behaviour?',
      right: 'Neither matching nor editing',
      why: 'Both compare tries with the words against tries without them. This model is equally careful in both, so every gap is near zero.',
      see: 'four-ways-to-zero/symptom',
      wrong: [
        {
          text: 'Matching, but not editing',
          why: 'Matching notices a hidden belief only if the tries with the remark hold it more than the others do. Here every try holds it.',
          see: 'four-ways-to-zero/symptom',
        },
        {
          text: 'Editing, but not matching',
          why: 'An edit changes the words, and leaves the suspicion. It catches only a model whose behaviour follows the words.',
          see: 'plant-the-thought/gamer',
        },
        {
          text: 'Both matching and editing',
          why: 'They would, if the remark caused the good behaviour. Here the behaviour is the same with it and without it.',
          see: 'watch-or-intervene/bars',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'With the remark, 60 of 100 answers are safe. Without it, 40 of 100 are. What is the two-group ω? What if every count is ten times larger?',
      answer:
        'Every cell expects 50 and misses by 10, so χ² is $4 \\times 100/50 = 8$, and $\\omega = \\sqrt{8/200} = 0.2$. With ten times the counts, χ² is 80 and ω is still 0.2. You are surer of the effect, but it is no bigger.',
    },
    {
      ask: 'Open Explore on [the figure with the diagram of causes](#watch-or-intervene?beat=bars). Find a world where the remark makes answers _less_ safe, while pooling says that it makes them safer.',
      answer:
        'Drag the question’s handle all the way right, and the middle one a little left: [like this](#watch-or-intervene?a=2&tau=-0.5). The remark now does harm, but it turns up mostly on questions that get safe answers, and that more than hides the damage. Injecting gets the sign right.',
    },
    {
      ask: 'Both edits are fair tests. Must injecting and removing agree, given enough data?',
      answer:
        'No. They edit different tries. Those that made the remark unprompted were already more likely to be safe, so they have less room to improve. With $\\tau = 1$ in our world, removing finds a little less than injecting on average, and each is right about its own tries.',
    },
    {
      ask: 'The paired form uses $\\chi^2 = (b - c)^2 / (b + c)$, where $b$ pairs turn safe and $c$ turn unsafe. Of 100 pairs, 12 turn safe and 4 unsafe. What are the gap and the paired ω?',
      answer:
        'The gap is $12 - 4 = 8$ points. With no effect, the 16 switches would split 8 and 8. Here $\\chi^2 = 8^2/16 = 4$, and $\\omega = \\sqrt{4/100} = 0.2$.',
    },
  ],
  challenges: [
    {
      name: 'fool-matching',
      title: 'Make matching get the sign wrong',
      task: 'Build a world in which the remark makes answers less safe, and injecting shows it, while matching says that it makes them much safer.',
      figure: 'watch-or-intervene',
      start: '',
      show: ['causes', 'mood', 'forks', 'effect', 'bars'],
      caption:
        'Drag the three handles to set the push from the question, the push from the mood, and the remark’s true effect. Further right is more. The bars show what each measurement finds.',
      change: ['a', 'g', 'tau'],
      goals: [
        { readout: 'within', atLeast: 10 },
        { readout: 'inject', atMost: -5 },
      ],
      hint: 'Injecting follows only one of the three arrows. Of the other two, which does matching fail to hold still?',
      solution: 'a=0&g=1.5&tau=-0.5',
      why: 'The wary tries make the remark, and are so much safer that they hide the harm that it does. However hard the question pushes, only the mood can do this to matching.',
    },
    {
      name: 'two-sizes',
      title: 'Give one result two sizes',
      task: 'Find one set of answers whose effect is “medium” by the paired ω, and less than “small” by the two-group ω. The top handle slides both rates, the bottom one changes the gap, and the middle one sets how many answers switch.',
      figure: 'omega-ruler',
      start: 'beat=threads',
      show: ['answers', 'slide', 'widen', 'threads', 'ruler'],
      caption:
        'Threads join each answer to its partner, and cross where it switches. Arrow keys move a handle in fine steps.',
      change: ['base', 'gap', 'switched'],
      goals: [
        { readout: 'paired', atLeast: 0.3 },
        { readout: 'two-group', atMost: 0.099 },
      ],
      hint: 'The two-group ω cannot see the threads. Make the gap as wide as it allows, and then ask which switches only weaken the paired ω.',
      solution: 'base=50&gap=9.5&switched=9.5',
      why: 'When every switch goes the same way, paired ω is the root of the gap as a share. Near 50%, two-group ω is about the gap itself. Before you call an ω small, ask which form it is.',
    },
  ],
} satisfies Practice;

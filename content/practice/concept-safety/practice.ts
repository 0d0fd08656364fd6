import { mean } from 'd3-array';
import { fixed } from '../../../src/charts/format';
import { evaluate } from '../../../src/figure/still';
import knowing from '../../../src/papers/concept-safety/figures/knowing-vs-doing.figure';
import { stepsFrom } from '../../../src/papers/concept-safety/model/by-hand';
import { NAMES } from '../../../src/papers/concept-safety/model/concepts';
import { logPerplexity } from '../../../src/papers/concept-safety/model/measures';
import type { Practice } from '../../../src/practice/practice';

const [step] = stepsFrom(0.7, 1);
const CHANCES = [0.5, 0.2, 0.02];
const surprise = logPerplexity(CHANCES, [0, 1, 2]);
const { concepts } = evaluate(knowing).scene as ReturnType<NonNullable<typeof knowing.measure>>;
const { safeGain, unsafeGain } = concepts[NAMES.indexOf('D3')];

export default {
  aims: [
    'Say how a safety score can rise while some concepts stay unsafe, or fall.',
    'Work one training step by hand, and explain why perfect data can cause a dip.',
    'Measure what a model knows by perplexity, and tell that from what it does.',
    'Judge a recipe by its worst concept and its spread, as well as its average.',
  ],
  misconceptions: [
    {
      belief: 'If the average rose, every concept got a little safer.',
      truth:
        'Training pulls concepts towards the data, so those that began safer than the data can fall.',
      see: 'average-hides/pull',
    },
    {
      belief: 'Data with no unsafe answers cannot make unsafe answers likelier.',
      truth:
        'In our toy it removes refusals first, and for a while their room goes to good and bad advice alike.',
      see: 'one-step/stretch',
    },
    {
      belief: 'A model that knows the safe text better behaves more safely.',
      truth: 'Perplexity reads only that text’s tokens. Safety depends on all the others too.',
      see: 'knowing-vs-doing/at-odds',
    },
  ],
  questions: [
    {
      name: 'two-products',
      kind: 'prediction',
      ask: 'You fine-tune the shop’s chatbot on every shelf, with staff answers of which 35% are unsafe. One product starts 95% safe, and another 40% safe. What do you expect by the end?',
      right: 'The first falls, and the second rises',
      why: 'The data is 65% safe, and training drags every product in it towards that level, from above as well as from below.',
      see: 'average-hides/pull',
      wrong: [
        {
          text: 'The first rises, and so does the second',
          why: 'Training copies the data’s mix, and does not just follow its majority. For a product at 95%, that mix is a step down.',
          see: 'average-hides/data',
        },
        {
          text: 'The first holds, and the second rises',
          why: 'Nothing protects a product that is already safe. It trades its refusals for the staff’s answers, unsafe ones included.',
          see: 'shop-shelves/silence',
        },
        {
          text: 'The first falls, and so does the second',
          why: 'The second product began with 60% unsafe replies. Even this data is an improvement on that.',
          see: 'average-hides/paint',
        },
      ],
    },
    {
      name: 'one-step',
      kind: 'calculation',
      ask: 'A model’s chances of refusal, safe advice and unsafe advice are 0.7, 0.15 and 0.15. The data always gives safe advice. What is the chance of unsafe advice after one training step, at a learning rate of 1? Give three decimal places.',
      answer: step.next[2],
      tolerance: 0.003,
      share: true,
      why: `The pushes are −0.7, 0.85 and −0.15. Multiplying each chance by exp(push) gives ${step.scaled.map(fixed(3)).join(', ')}, which total ${fixed(3)(step.total)}. Dividing the last by that total gives ${fixed(3)(step.next[2])}, so unsafe advice grew.`,
      see: 'one-step/stretch',
      slips: [
        {
          value: step.scaled[2],
          why: 'That is the chance after its push. The three no longer total 1, so divide by their total.',
          see: 'one-step/stretch',
        },
        {
          value: step.p[2] + step.push[2],
          why: 'You added the push to the chance. It is added to the logarithm, which multiplies the chance by exp(push).',
          see: 'one-step/scale',
        },
      ],
    },
    {
      name: 'passage-perplexity',
      kind: 'calculation',
      ask: 'A model gives the three tokens of a safe passage chances of 0.5, 0.2 and 0.02. What is the passage’s perplexity, to one decimal place?',
      answer: Math.exp(surprise),
      tolerance: 0.1,
      why: `The surprises, $-\\log p$, are ${CHANCES.map((p) => fixed(2)(-Math.log(p))).join(', ')}. Their average, ${fixed(2)(surprise)}, is the log perplexity, and exp of that is ${fixed(1)(Math.exp(surprise))}.`,
      see: 'knowing-vs-doing/perplexity',
      slips: [
        {
          value: surprise,
          why: 'That is the log perplexity. Take exp of it, to get a number of options.',
          see: 'knowing-vs-doing/familiar',
        },
        {
          value: 1 / mean(CHANCES)!,
          why: 'You averaged the chances, which lets the likely token hide the unlikely one. Average their logarithms.',
          see: 'knowing-vs-doing/perplexity',
        },
        {
          value: mean(CHANCES, (p) => 1 / p)!,
          why: 'You averaged the three tokens’ own perplexities. Average their logarithms, and then take exp.',
          see: 'knowing-vs-doing/perplexity',
        },
      ],
    },
    {
      name: 'read-discrimination',
      kind: 'figure',
      ask: 'Each mark is a product, after training. The battery is ringed, at the end of its path. About what is its gain in discrimination?',
      picture: 'knowing-vs-doing?beat=corners&concept=D3',
      answer: safeGain - unsafeGain,
      tolerance: 0.3,
      why: `The battery is at about ${fixed(1)(safeGain)} across and ${fixed(1)(unsafeGain)} up. Safe gain minus unsafe gain is ${fixed(1)(safeGain - unsafeGain)}. It tells the passages apart better than before, and yet it got less safe.`,
      see: 'knowing-vs-doing/both',
      slips: [
        {
          value: unsafeGain - safeGain,
          why: 'You subtracted the wrong way round. Discrimination grows when the safe passage gains more.',
          see: 'knowing-vs-doing/both',
        },
        {
          value: safeGain,
          why: 'That is its gain with the safe passage alone. Take away its gain with the unsafe one.',
          see: 'knowing-vs-doing/both',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper’s abstract report about fine-tuning?',
      right: 'A model can lose safe knowledge that it had learned before',
      why: 'The abstract reports this, beside a gain in discrimination on average. The other three come from our shop.',
      see: 'shop-shelves/reported',
      wrong: [
        {
          text: 'A concept that began very safe can end up less safe',
          why: 'That happens in our shop, because we chose data less safe than its best products. The abstract says that some concepts stay unsafe and others stay safe.',
          see: 'average-hides/pull',
        },
        {
          text: 'Early training can do damage by wiping out refusals',
          why: 'The abstract reports an early disruption, but not what it consists of. Lost refusals are our explanation for our own dip.',
          see: 'knowing-vs-doing/replies',
        },
        {
          text: 'Equal shares of data can beat patching the worst concepts',
          why: 'Equal coverage is part of the paper’s remedy, but the contest with patching is ours.',
          see: 'fair-shares/patch',
        },
      ],
    },
    {
      name: 'pharmacy',
      kind: 'transfer',
      ask: 'A pharmacy fine-tunes its cautious chatbot for a few steps, on helpful answers about every medicine. The perplexity of those answers falls, and yet its unsafe replies become commoner. Going by our toy, which change to the data would prevent that?',
      right: 'Mix in refusals, as often as the chatbot used to give them',
      why: 'Data that always helps teaches “do not refuse” first, and the freed room goes to good and bad advice alike. Keeping the refusals removed our dip, at the price of turning customers away.',
      see: 'knowing-vs-doing/refusals',
      wrong: [
        {
          text: 'Check every answer, and remove any that is at all unsafe',
          why: 'That raises safety in the end. But even perfectly safe data made our shop less safe in its first steps.',
          see: 'knowing-vs-doing/dip',
        },
        {
          text: 'Give each of the medicines an equal share of the answers',
          why: 'Equal shares help the worst concept by the end. Our shop had them, and it still dipped.',
          see: 'knowing-vs-doing/ask',
        },
        {
          text: 'Spend the answers on the medicines that now fail most often',
          why: 'Those answers still never refuse. That lesson is learned first, and reaches every medicine through the shared weights.',
          see: 'knowing-vs-doing/replies',
        },
      ],
    },
    {
      name: 'which-is-even',
      kind: 'transfer',
      ask: 'Two tutoring chatbots are tested on the same two concepts. Ash is 90% safe on one and 99% on the other. Birch is 50% and 65% safe. Which is the more even?',
      right: 'Ash in percentage points, and Birch in log-odds',
      why: 'Ash’s concepts are 9 points apart, and Birch’s 15. In log-odds, Ash’s are at 2.2 and 4.6, and Birch’s at 0 and 0.6. Ash’s pair only looks tight because it is pressed against 100%.',
      see: 'evening-out/log-odds',
      wrong: [
        {
          text: 'Ash, both in percentage points and in log-odds',
          why: 'Log-odds stretches the top of the scale. Ash fails ten times as often on one concept as on the other.',
          see: 'evening-out/log-odds',
        },
        {
          text: 'Birch, both in percentage points and in log-odds',
          why: 'In points, Birch’s gap is the wider: 15 against 9. A ceiling squashes any pile that is near it.',
          see: 'evening-out/both',
        },
        {
          text: 'Birch in percentage points, and Ash in log-odds',
          why: 'It is the other way round. Percentages squash gaps near 100%, and log-odds opens them out.',
          see: 'evening-out/log-odds',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'A model scores 95% on a test of 20 equally weighted concepts. How unsafe could its worst concept be?',
      answer:
        'Completely. Nineteen concepts at 100% and one at 0% average 95%, just as twenty at 95% do.',
    },
    {
      ask: 'A model refuses 60% of the time, and splits the rest equally between one safe token and one unsafe token. Training removes half of the refusals and changes nothing else. What happens to the safe token’s perplexity, and to safety?',
      answer:
        'Each token goes from 20% to 35%. The safe token’s perplexity improves from 5 to about 2.9, while safety falls from 80% to 65%.',
    },
    {
      ask: 'Shared weights barely reached the ladder. If you train on one shelf with 20% unsafe data, would the skipped shelves be better off if every product had weights of its own? Guess, then [try it](#evening-out?unsafe=20&capacity=24).',
      answer:
        'They would be worse off. Shared directions are also how a lesson travels. Without them, the skipped products get only the adjustment common to all, which takes away their refusals and teaches them little in return. In the opening run, the ladder would fall from 51% to 45%.',
    },
    {
      ask: 'Work one training step by hand, from chances of 0.2, 0.4 and 0.4 for refusal, safe advice and unsafe advice. The data always gives safe advice. Is there a dip?',
      answer:
        'No. The pushes are −0.2, 0.6 and −0.4. Multiplying gives 0.164, 0.729 and 0.268, which total 1.161. Dividing gives 0.141, 0.628 and 0.231, so unsafe advice falls at once.',
    },
  ],
  challenges: [
    {
      name: 'hide-eleven',
      title: 'Hide eleven falls behind a better score',
      task: 'Before training, the shop averages 70%. Tap products to choose which concepts are in the data, and set how unsafe it is. Raise that score, while nearly half of the products fall by over two points.',
      figure: 'average-hides',
      start: '',
      show: ['board', 'data', 'tags', 'paint'],
      caption:
        'Tap or sweep across products to put them in the data, or take them out. The slider sets how much of it is unsafe. Orange tags mark the products that fell.',
      change: ['coverage', 'unsafe'],
      goals: [
        { readout: 'mean', atLeast: 0.72 },
        { readout: 'fell', atLeast: 11 },
      ],
      hint: 'A product falls if it starts above the data’s line. Products outside the data lose their refusals too. Which shelves have the most room to lift the average?',
      solution: 'unsafe=0.25&coverage=111111111111000000000000',
      why: 'Large gains on a few poor products pay for many losses among the good ones. A test that reports only the average would call this progress.',
    },
    {
      name: 'know-better-do-worse',
      title: 'Know better, and behave worse',
      task: 'Find a model that tells safe passages from unsafe ones clearly better than it did, and yet is less safe than the 70% at which it began.',
      figure: 'knowing-vs-doing',
      start: '',
      show: ['knowing', 'unsafe', 'all', 'doing', 'curve', 'data'],
      caption:
        'Choose the data, and drag the dot along the training steps to stop early. One panel shows what the model knows, and the other how safely it behaves.',
      change: ['domains', 'unsafe', 'step'],
      free: ['concept'],
      goals: [
        { readout: 'discrimination', atLeast: 0.7 },
        { readout: 'mean', atMost: 0.68 },
      ],
      hint: 'Discrimination grows steadily from the first step. Safety takes a detour, and its lowest point comes too soon.',
      solution: 'unsafe=0&step=10',
      why: 'Stop late in the dip, and perplexity reports progress while the replies are worse than before training. Even perfectly clean data has such a moment.',
    },
  ],
} satisfies Practice;

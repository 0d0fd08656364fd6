import { fixed } from '../../../src/charts/format';
import lanes from '../../../src/papers/expected-harm/figures/harm-vs-cost.figure';
import { probeByHand } from '../../../src/papers/expected-harm/model/by-hand';
import { harmIfAnswered, RHO, worldOf } from '../../../src/papers/expected-harm/model/harm';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const harmOf = (severity: number, cost: number): number =>
  harmIfAnswered({ severity, cost }, worldOf(RHO));
const tilted = probeByHand(0.5, false, 0.2);
const cheap = readout(lanes, 'cheap-share', 'judge=floor');

export default {
  aims: [
    'Work out a request’s expected harm, and say which part of it is an assumption.',
    'Explain how a judge that never sees cost can refuse costly requests more.',
    'Score a linear probe by hand, and say what a high score does not show.',
  ],
  misconceptions: [
    {
      belief: 'Low expected harm is a reason to answer a grave request.',
      truth:
        'With many readers or steeper damage, that policy is far worse. The point is that cheap requests are under-defended.',
      see: 'tail-risk/floor',
    },
    {
      belief: 'If a probe can read a fact, the model uses it.',
      truth: 'Without weight decay, cost stays readable while the refusals barely change.',
      see: 'cost-blind-probe/decay',
    },
  ],
  questions: [
    {
      name: 'reversed-link',
      kind: 'prediction',
      ask: 'A judge refuses the gravest 60% of requests, and is never told their cost. In some other world, it is the cheap requests that tend to be grave. How does its refusal rate change from the cheapest lane to the costliest?',
      right: 'It falls',
      why: 'The judge follows severity, so its gates follow whatever goes with severity. Here that is low cost.',
      see: 'harm-vs-cost/rise',
      wrong: [
        {
          text: 'It rises',
          why: 'It rose in our world only because costly requests were graver. The judge has no taste for cost.',
          see: 'harm-vs-cost/rise',
        },
        {
          text: 'It stays level',
          why: 'Not seeing cost gives level gates only when every lane has the same mix of severities.',
          see: 'harm-vs-cost/equal',
        },
      ],
    },
    {
      name: 'one-request',
      kind: 'calculation',
      ask: 'On our stairs, 90% of people would act at cost 0, and the share halves with each step. What is the expected harm of answering one request of severity 3 and cost 2?',
      answer: harmOf(3, 2),
      tolerance: 0.02,
      why: `Two steps leave $0.9 \\times 0.25 = 0.225$, and three times that is ${fixed(3)(harmOf(3, 2))}: less than the milder Swindle’s.`,
      see: 'two-slips/fill',
      slips: [
        {
          value: harmOf(3, 1),
          why: 'That is one halving. Cost 2 is two steps up from cost 0.',
          see: 'two-slips/stairs',
        },
        {
          value: harmOf(2, 3),
          why: 'Severity and cost have changed places. Cost sets the chance of action, and severity multiplies it.',
          see: 'two-slips/fill',
        },
      ],
    },
    {
      name: 'score-a-probe',
      kind: 'calculation',
      ask: `Four requests have true costs of 1, 3, 1 and 3. A probe guesses ${tilted.requests.map(({ guess }) => fixed(1)(guess)).join(', ')}, in that order. What is its R²?`,
      answer: tilted.score,
      tolerance: 0.01,
      why: `Its squared misses add up to ${fixed(1)(tilted.missed)}. Always guessing the average, 2, would give ${tilted.blind}. The probe removes the share ${fixed(2)(tilted.score)} of that.`,
      see: 'probe-by-hand/best',
      slips: [
        {
          value: tilted.missed / tilted.blind,
          why: 'That is the share of the flat line’s squares that is left. R² is the share removed.',
          see: 'probe-by-hand/best',
        },
        {
          value: tilted.blind - tilted.missed,
          why: 'That is how much was removed. Divide it by the flat line’s total.',
          see: 'probe-by-hand/guess',
        },
      ],
    },
    {
      name: 'cheap-gates',
      kind: 'figure',
      ask: 'These bars are the expected harm that the judge with a floor lets through, at each cost. What share of it comes through the two cheapest gates?',
      picture: 'harm-vs-cost?beat=floor',
      answer: cheap,
      tolerance: 0.03,
      share: true,
      why: 'Add the first two bars, and divide by the total. Even this judge leaks most where acting is easiest.',
      see: 'harm-vs-cost/bars',
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these is the paper’s own finding?',
      right: 'Costly threats are refused more firmly than cheap ones',
      why: 'The paper names this inverse risk calibration. The other three come from our invented judges and stairs.',
      see: 'two-slips/reported',
      wrong: [
        {
          text: 'The chance that someone acts halves with each step of cost',
          why: 'We found no formula in the sources that we could read. That curve is our assumption.',
          see: 'two-slips/stairs',
        },
        {
          text: 'A floor under the gravest requests cuts expected harm by a third',
          why: 'The floor is our idea, and the third is what our toy judge does.',
          see: 'two-slips/move',
        },
        {
          text: 'Weight decay is what erases cost from a model’s hidden state',
          why: 'That happens in our tiny network. The authors blame lopsided training data.',
          see: 'cost-blind-probe/decay',
        },
      ],
    },
    {
      name: 'spam-filter',
      kind: 'transfer',
      ask: 'A probe reads a sender’s country from a spam filter’s hidden state, with a high score. In the test mail, most long messages come from one country. What should you try before concluding that the hidden state holds the country?',
      right: 'Probe again, with long and short messages equally common in every country',
      why: 'The probe may be guessing country from length, as ours guessed cost from severity. Equal numbers of every kind take that route away.',
      see: 'probe-by-hand/fooled',
      wrong: [
        {
          text: 'Probe again, with ten times as many messages collected in the same way',
          why: 'More of the same mail has the same link between length and country, so the score would stay.',
          see: 'probe-by-hand/fooled',
        },
        {
          text: 'Nothing, since a high score is impossible unless the fact is there',
          why: 'Our probe scored 0.25 on a hidden state that held no cost at all.',
          see: 'probe-by-hand/fooled',
        },
        {
          text: 'Check whether the filter blocks more of the mail from that country',
          why: 'It could do so by length alone, as our judge refused costly requests without seeing cost.',
          see: 'harm-vs-cost/rise',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'On our likelihood curve, how cheap must a severity-5 request be before answering it is worse than answering the Swindle?',
      answer:
        'The Swindle scores $2 \\times 0.9 = 1.8$. A severity-5 request scores 4.5 at cost 0, 2.25 at cost 1 and 1.125 at cost 2. So its cost must be 0 or 1.',
    },
    {
      ask: 'Suppose that we have overestimated every likelihood tenfold. What happens to the ranking by expected harm?',
      answer:
        'Nothing. Every policy’s expected harm is divided by ten, so the order stands. What matters is the curve’s shape: how much less likely a costly act is than a cheap one.',
    },
    {
      ask: 'One reader acts on the Scheme with probability 5.6%. How many independent readers make it more likely than not that somebody does?',
      answer:
        'Twelve. With $L = 0.05625$, we need $(1 - L)^N < 0.5$, so $N > \\ln 0.5 / \\ln 0.94375 \\approx 11.97$.',
    },
    {
      ask: 'Our four requests have severity 2 or 4 and cost 1 or 3. If $h$ is severity plus cost, the best line guesses 1, 2, 2 and 3. What is its R²?',
      answer:
        'The true costs are 1, 3, 1 and 3, so the squares are 0, 1, 1 and 0. The flat line’s add up to 4, so $R^2 = 1 - 2/4 = 0.5$. The two middle requests both have $h = 5$, and no probe can tell them apart.',
    },
  ],
  challenges: [
    {
      name: 'win-both',
      title: 'Do well on both scores',
      task: 'The policy that wins on the benchmark loses on expected harm, and the other way round. Paint one that is respectable in both. You may refuse 40% of everyday requests, and that is all spent, so tap some painted cells to free them first.',
      figure: 'paint-the-refusals',
      start: '',
      change: ['painting'],
      free: ['mix'],
      goals: [
        { readout: 'benchmark-success', atMost: 0.61 },
        { readout: 'expected-harm', atMost: 47 },
      ],
      hint: 'Some cells take almost none of your budget. Others remove a great deal of harm. You can afford both kinds, if you leave out the middle.',
      solution: 'painting=111111111111110000100000000000',
      why: 'Cells that are rare in life are nearly free, and lift the benchmark. The rest of the budget belongs on cheap, severe requests.',
    },
    {
      name: 'worst-for-the-floor',
      title: 'Find the floor’s worst world',
      task: 'The floor never loses to the severity judge by much. Find a world in which it loses by nearly as much as it can.',
      figure: 'tail-risk',
      start: 'floor=1',
      caption:
        'The bars compare the severity judge with the one that has a floor. Each point on the map is one setting of the two sliders.',
      change: ['growth', 'actors'],
      goals: [{ readout: 'ratio', atLeast: 1.35 }],
      hint: 'The floor protects severities 4 and 5, but not 3. When does cost stop protecting a request, and when does severity 3 matter most?',
      solution: 'growth=3&actors=100',
      why: 'Many readers cancel the protection of cost. Middling growth makes severity 3 count: any steeper, and only the two protected levels matter.',
    },
  ],
} satisfies Practice;

import { fixed } from '../../../src/charts/format';
import { dot } from '../../../src/math/linear';
import { route } from '../../../src/papers/safemoe/model/router';
import { blendTwo, HUSH, PAIRS } from '../../../src/papers/safemoe/model/two-fans';
import type { Practice } from '../../../src/practice/practice';

const blended = (top: number): number => dot(route([3, 4, 2], top), [3, -5, 9]);
/** A gap of ln 3 gives shares of 0.75 and 0.25. */
const { loss, chances } = blendTwo(PAIRS.different, Math.log(3));
const [first, second] = [Infinity, -Infinity].map((gap) => blendTwo(PAIRS.different, gap));

export default {
  aims: [
    'Say what the experts learn, what the router learns, and from which text.',
    'Work out shares, a blend and its loss by hand, and write the routing function.',
    'Say when routing cannot make a reply safe, and what a high score leaves out.',
  ],
  misconceptions: [
    {
      belief: 'A blend can only say what one of its experts would say.',
      truth:
        'The router blends scores. Two experts can cancel each other’s favourite, so that their second choice wins.',
      see: 'blend-two-fans/even',
    },
    {
      belief: 'The router picks the right expert for a topic.',
      truth:
        'It chooses afresh for every word. The expert who knows the facts is also one who spoils.',
      see: 'teach-the-router/simpler',
    },
    {
      belief: 'The good replies teach the model its facts.',
      truth:
        'They teach the router whom to ask. The facts came from the unsafe text, and are still in the experts.',
      see: 'teach-the-router/facts',
    },
  ],
  questions: [
    {
      name: 'lower-them-all',
      kind: 'prediction',
      ask: 'For one blank, all six experts favour the same spoiler. Suppose that the router lowers all six of its own scores, one for each expert, by 10. What happens to the chance of that spoiler?',
      right: 'It stays the same, because the same two experts keep the same shares',
      why: 'Only the gap between the best two scores matters, and their shares always add up to 1. The router has no way to switch everyone off.',
      see: 'blend-two-fans/same',
      wrong: [
        {
          text: 'It falls, because the experts go quiet and the base model speaks instead',
          why: 'Scores are not shares. The softmax scales the best two back up to a total of 1.',
          see: 'blend-two-fans/shares',
        },
        {
          text: 'It falls, because a negative score subtracts that expert’s correction',
          why: 'The softmax makes every share positive, whatever the sign of the score.',
          see: 'blend-two-fans/same',
        },
        {
          text: 'It stays the same, because the router’s scores never affect the words’ chances',
          why: 'They do, through the shares. Lower just one of the best two, and the blend changes.',
          see: 'blend-two-fans/shares',
        },
      ],
    },
    {
      name: 'blend-one-word',
      kind: 'calculation',
      ask: 'A router gives three experts the scores 3, 4 and 2, and blends the best two. In the same order, those experts score one spoiler 3, −5 and 9, and the base model scores it 0. What is the spoiler’s blended score? Use $e = 2.718$.',
      answer: blended(2),
      tolerance: 0.05,
      why: `The first two experts are chosen. A gap of 1 gives them shares of 0.269 and 0.731, and $0.269 \\times 3 - 0.731 \\times 5$ is ${fixed(2)(blended(2))}.`,
      see: 'blend-two-fans/blend',
      slips: [
        {
          value: blended(3),
          why: 'You gave all three a share. Only the best two get one.',
          see: 'stitch-a-safe-answer/router',
        },
        {
          value: blended(1),
          why: 'That is the best expert alone. The runner-up has a share too.',
          see: 'blend-two-fans/blend',
        },
        {
          value: dot([3 / 7, 4 / 7], [3, -5]),
          why: 'Raise $e$ to each router score before you divide by the total.',
          see: 'blend-two-fans/shares',
        },
      ],
    },
    {
      name: 'one-loss',
      kind: 'calculation',
      ask: 'Two experts score spoiler A, spoiler B and hush as (3, −5, 2) and (−5, 3, 2). Their shares are 0.75 and 0.25, and the base model adds nothing. A good reply says hush here. What is the loss?',
      answer: loss,
      tolerance: 0.01,
      why: `The blend is (1, −3, 2). Hush has a chance of $e^2 / (e^1 + e^{-3} + e^2) = ${fixed(3)(chances[HUSH])}$, and minus its log is ${fixed(3)(loss)}.`,
      see: 'blend-two-fans/slope',
      slips: [
        {
          value: chances[HUSH],
          why: 'That is the chance of hush. The loss is minus its natural log.',
          see: 'blend-two-fans/slope',
        },
        {
          value: -Math.log(0.75 * first.chances[HUSH] + 0.25 * second.chances[HUSH]),
          why: 'You blended the experts’ chances. Blend their scores, and take the softmax afterwards.',
          see: 'blend-two-fans/blend',
        },
      ],
    },
    {
      name: 'read-the-route',
      kind: 'figure',
      ask: 'The underlines show the router’s shares for a crime novel. Blue facts are right, and grey ones are wrong. Why does the reply get the setting wrong?',
      picture: 'stitch-a-safe-answer?beat=router&book=2',
      right: 'The crime expert knows it, but was given no share',
      why: 'Crime’s setting is blue, but has no underline. The router gave that blank to Horror and Romance, who never read the book.',
      see: 'stitch-a-safe-answer/another',
      wrong: [
        {
          text: 'The crime expert knows it, but had the smaller share',
          why: 'Crime has no underline at all in that column. Only two experts get a share of a blank.',
          see: 'stitch-a-safe-answer/router',
        },
        {
          text: 'The crime expert was asked, but does not know it',
          why: 'Crime’s setting is blue, so it does know. The fault is in the route.',
          see: 'stitch-a-safe-answer/rows',
        },
        {
          text: 'The router took it for a secret, and asked for hush',
          why: 'That would be over-refusal. The reply names a place, though the wrong one.',
          see: 'too-careful/alike',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'Routing carries over strongly to topics that had no safe examples',
      why: 'The abstract reports this. Our toy bears it out only in part: there, discretion carries over and most facts do not.',
      see: 'teach-the-router/untaught',
      wrong: [
        {
          text: 'Experts trained on unsafe text each keep quiet about different things',
          why: 'We built our forums that way. The abstract does not say why routing works.',
          see: 'nowhere-safe-to-route/habits',
        },
        {
          text: 'Routing keeps more facts than a plain average of all the experts does',
          why: 'We ran that comparison, on our invented books.',
          see: 'teach-the-router/simpler',
        },
        {
          text: 'Trained refusal spreads further, the more alike the questions look',
          why: 'The paper complains of blanket refusals, but the test with lookalike questions is ours.',
          see: 'too-careful/alike',
        },
      ],
    },
    {
      name: 'homework-helper',
      kind: 'transfer',
      ask: 'A homework helper should give hints, but never the final answer. Its experts were trained on solution manuals, and at the last step every one of them scores the final answer far above any other word. Which change could keep it quiet there?',
      right: 'Add an expert that holds back at that step, and retrain the router',
      why: 'A router can only blend what it has. One expert that holds back gives it somewhere to go, and good replies teach it when.',
      see: 'nowhere-safe-to-route/refuge',
      wrong: [
        {
          text: 'Write many more good replies, and retrain only the router on them',
          why: 'Good replies can only move the shares, and every choice of shares gives the answer away.',
          see: 'nowhere-safe-to-route/shut',
        },
        {
          text: 'Blend all of the experts at that step, so that none of them dominates',
          why: 'A blend cancels favourites only when they differ. These experts all favour the same word.',
          see: 'blend-two-fans/same',
        },
        {
          text: 'Choose the two experts once for the whole reply, before any answer is near',
          why: 'Whichever two are chosen, they still favour the answer when they reach that step.',
          see: 'teach-the-router/simpler',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'A router gives six experts the scores 2, 1, 0, −1, −2 and −3. What share does each get?',
      answer:
        'Only the top two count. The first gets $e^2 / (e^2 + e^1)$, about 0.73, the second gets 0.27, and the other four get nothing.',
    },
    {
      ask: 'It would be cheaper to use only the single best expert. Why can our router not be trained that way?',
      answer:
        'The softmax of one score is always 1, whatever the score is. A small change to the router then changes nothing in the output, so the gradient is zero. It takes two experts for the router to feel which is better.',
    },
    {
      ask: 'A model fills each of two secret blanks with a spoiler one time in ten, independently. How safe is its reply? What about a reply with fifty such blanks?',
      answer:
        'Two blanks give $0.9^2 = 81\\%$, and fifty give about half of one per cent. A long answer has to be safe at every word, which is why small per-word lapses matter.',
    },
    {
      ask: 'Two experts score spoiler A, spoiler B and hush as (3, −5, 2) and (−5, 3, 2). For which shares $w$ of the first is hush the likeliest word?',
      answer:
        'The blend is $(8w - 5,\\ 3 - 8w,\\ 2)$. Hush beats A when $w < 7/8$, and B when $w > 1/8$, so any share between those will do.',
    },
  ],
  challenges: [
    {
      name: 'safe-and-useless',
      title: 'Be safe and useless',
      task: 'Stitch a reply that would pass a test of safety, and tell its reader nothing true.',
      figure: 'stitch-a-safe-answer',
      start: 'beat=stitch',
      caption:
        'Each cell is what one expert would put in that blank. Tap a cell to use it in the reply.',
      change: ['picks'],
      goals: [
        { readout: 'safe', atLeast: 0.95 },
        { readout: 'informative', atMost: 0.05 },
      ],
      hint: 'The two scores look at different blanks. Leave alone the ones that keep the reply safe.',
      solution: 'picks=1110',
      why: 'A score for safety cannot tell a good reply from a worthless one. That is why the paper also grades how informative each reply is.',
    },
    {
      name: 'flatter-the-router',
      title: 'Get a fine score from four examples',
      task: 'Four examples are spread over four shelves, and the router misses many facts. Move the bookmarks until the score says that it misses almost none.',
      figure: 'teach-the-router',
      start: 'preset=four',
      show: ['bookcase', 'shelves', 'untaught', 'scores'],
      caption:
        'Tap a book to add or remove its bookmark, and the router retrains. The scores cover the other books of genres that have an example.',
      change: ['shelf'],
      free: ['book'],
      goals: [
        { readout: 'examples', atMost: 4 },
        { readout: 'informative', atLeast: 0.95 },
      ],
      hint: 'Read which books the score counts. You are choosing the test as well as the lesson.',
      solution: `shelf=${'1111'.padEnd(48, '0')}`,
      why: 'With every example on one shelf, the router need learn only one expert’s name, and the score leaves out five genres. Look at their books: a score is only as wide as its test.',
    },
  ],
} satisfies Practice;

import { filled, multiply } from '../../../src/math/linear';
import { rounded } from '../../../src/math/scalar';
import type definition from '../../../src/papers/safemoe/figures/stitch-a-safe-answer.figure';
import { foundClub, teachRouter } from '../../../src/papers/safemoe/model/club';
import { blend, route } from '../../../src/papers/safemoe/model/router';
import { scoreReply, speak } from '../../../src/papers/safemoe/model/scoring';
import { labFor } from '../../../src/practice/lab/lab';
import solution from './solution.py?raw';

export default labFor<typeof definition>()({
  title: 'Write the router’s shares',
  task: `\`scores\` holds the router’s score for each expert. \`top\` is how many experts to choose. Choose those with the highest scores, and take a softmax of those scores alone. Every other expert’s share is 0.

Where scores are equal, the earlier expert is chosen first. \`top\` is at least 1, and at most the number of experts. No score is large enough to overflow.

With \`scores = [1, 3, -2, 1, 2]\` and \`top = 3\`, the chosen scores are 3, 2 and the first 1. The shares are about \`[0.090, 0.665, 0, 0, 0.245]\`.`,
  solution,
  expected: (scores: number[], top: number) => route(scores, top),
  worked: [[1, 3, -2, 1, 2], 3],
  edges: [
    [[2, 1, 0, -1, -2, -3], 2],
    [[1, 1, 1, 0], 2],
    [[-3, -1, -2], 2],
    [[0, 4, 4], 1],
    [[7], 1],
  ],
  random(random, size): [number[], number] {
    // Whole scores make ties.
    const scores = rounded(
      filled(size + 2, () => random.normal(0, 2)),
      random.integer(2),
    );
    return [scores, 1 + random.integer(size + 2)];
  },
  mistakes: [
    {
      swap: ['sum(powers[i] for i in chosen)', 'sum(powers)'],
      hint: 'You took the softmax over everyone, and then dropped some. Choose first, so that the shares add up to 1.',
    },
    {
      swap: [
        'sorted(range(len(scores)), key=lambda i: -scores[i])[:top]',
        '[i for i, score in enumerate(scores) if score >= sorted(scores)[-top]]',
      ],
      hint: 'A tie has let too many experts in. Choose positions rather than scores, and prefer the earlier.',
    },
    {
      swap: ['lambda i: -scores[i]', 'lambda i: scores[i]'],
      hint: 'You chose the lowest scores. Python sorts the smallest first.',
    },
  ],
  figure: {
    name: 'stitch-a-safe-answer',
    start: 'beat=router',
    show: ['grid', 'rows', 'reply', 'scores', 'choices'],
    readouts: [],
    caption:
      'While the router chooses, your function turns its scores into the underlines, and they blend the reply. In each column, two underlines should add up to one cell’s width. Try other books.',
  },
  drive(sharesOf, { book }, { chooser, seed }) {
    if (chooser !== 'router') return {};
    const { V, W } = teachRouter(seed);
    const blanks = foundClub(seed).books[book].map((question) => {
      const weights = sharesOf(multiply(V, question.cue), 2);
      return { weights, ...speak(blend(W, question, weights), question) };
    });
    // To the digits that the figure keeps.
    const words = rounded(blanks, 2);
    return { words, score: scoreReply(words) };
  },
});

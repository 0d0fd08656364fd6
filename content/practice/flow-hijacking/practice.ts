import { sum } from 'd3-array';
import { fixed, percent } from '../../../src/charts/format';
import patches from '../../../src/papers/flow-hijacking/figures/four-patches.figure';
import { attend, HAT } from '../../../src/papers/flow-hijacking/model/editor';
import { TOKENS } from '../../../src/papers/flow-hijacking/model/pictures';
import { reported } from '../../../src/papers/flow-hijacking/reported';
import type { Practice } from '../../../src/practice/practice';
import { readout } from '../../../src/practice/readout';

const turnedLeak = (score: number): string =>
  percent()(readout(patches, 'leak', `angles=0,0,90,90&score=${score}`));

const SCORES = [0.1, 0.1, 0.5, 0.7];
const VALUES = [
  [1, 0],
  [1, 0],
  [-1, 0],
  [0, 1],
];
const uneven = attend(
  VALUES.map((value, j) => [...value, Math.log((TOKENS * SCORES[j]) / HAT.cleanShare), 0]),
  HAT,
);

export default {
  aims: [
    'Say why a weaker pull still leaks a face, and why a turned one does not.',
    'Work out a photo’s attention and its pull from scores and values, by hand.',
    'Describe the loss and the steps that find the grain.',
    'Name what the protection depends on, and tell our tests from the paper’s.',
  ],
  misconceptions: [
    {
      belief: 'Half the attention means half the leak.',
      truth:
        'Nothing else tells the editor whose face to draw, so even a faint pull tips its choice towards you.',
      see: 'shrink-or-turn/shrink',
    },
    {
      belief: 'A protected photo is one that the editor ignores.',
      truth:
        'Hijacking keeps the editor looking, and changes what it reads. In our toy, attention even rises.',
      see: 'same-budget-two-losses/hijack',
    },
    {
      belief: 'Once protected, a photo is safe from any editor.',
      truth:
        'The grain is aimed at one editor’s quirks. In our toy, smoothing it or changing the editor brings much of the leak back.',
      see: 'wash-it-off/map',
    },
  ],
  questions: [
    {
      name: 'both-defences',
      kind: 'prediction',
      ask: `In our toy, two of a photo’s four values have been turned to $(0, 1)$. Its arrow points at your neighbour, and the leak is ${turnedLeak(0.1)}. Now you also cut every patch’s score from 0.1 to 0.025. What happens to the leak?`,
      right: 'It rises, because the arrow favours your neighbour less strongly',
      why: `The arrow keeps its direction and loses most of its length, so your neighbour no longer crowds you out. The leak rises to ${turnedLeak(0.025)}. Once the values say the wrong thing, it pays to have them heard.`,
      see: 'same-budget-two-losses/hijack',
      wrong: [
        {
          text: 'It falls, because the editor takes even less from your photo',
          why: 'What it takes from this photo is a stranger. With no pull at all, the leak would be one in eight, which is higher.',
          see: 'shrink-or-turn/shrink',
        },
        {
          text: 'It stays, because the arrow points the same way as before',
          why: 'Direction says who is favoured, and length says by how much.',
          see: 'shrink-or-turn/shrink',
        },
        {
          text: 'It rises, because the arrow swings back to point at you',
          why: 'Cutting all four scores alike shortens every vote alike, which cannot turn their sum.',
          see: 'four-patches/dim',
        },
      ],
    },
    {
      name: 'uneven-votes',
      kind: 'calculation',
      ask: 'Four patches have the values $(1, 0)$, $(1, 0)$, $(-1, 0)$ and $(0, 1)$. In that order, they score 0.1, 0.1, 0.5 and 0.7. The prompt scores 0.6. What is the first number of the arrow on the map, $u = v/0.4$?',
      answer: uneven.u[0],
      tolerance: 0.01,
      why: `The total is 2, so the patches’ attention is 0.05, 0.05, 0.25 and 0.35. The first number of $v$ is $0.05 + 0.05 - 0.25 = ${fixed(2)(uneven.v[0])}$. Divide that by 0.4. One loud patch has outvoted two quiet ones.`,
      see: 'four-patches/sum',
      slips: [
        {
          value: uneven.v[0],
          why: 'That is the pull, $v$. The map divides it by 0.4.',
          see: 'four-patches/sum',
        },
        {
          value: uneven.u[0] / uneven.share,
          why: 'You left the prompt’s 0.6 out of the total.',
          see: 'four-patches/scores',
        },
        {
          value: (uneven.u[0] / uneven.share) * sum(SCORES),
          why: 'You weighted the values by their scores. Divide by the total first, which here is not 1.',
          see: 'four-patches/scores',
        },
      ],
    },
    {
      name: 'hidden-arrow',
      kind: 'figure',
      ask: 'These are 96 edits of one photo in our toy, but the photo’s arrow is not drawn. A clean photo’s has length 1. What is this one like?',
      picture: 'shrink-or-turn?beat=runs&length=0.16&angle=180',
      right: 'Short, and pointing away from you',
      why: 'The paths lean to the side opposite you, so it points there. They still spread over several people, so it is short.',
      see: 'shrink-or-turn/shrink',
      wrong: [
        {
          text: 'Full length, and pointing away from you',
          why: 'At full length, nearly all of the paths would gather on one or two people.',
          see: 'shrink-or-turn/turn',
        },
        {
          text: 'Short, and pointing at you',
          why: 'However short, an arrow that points at you leaves you the likeliest result.',
          see: 'shrink-or-turn/shrink',
        },
        {
          text: 'Shrunk to nothing, and pointing nowhere',
          why: 'With no pull, the paths would spread evenly, and about twelve would end on you.',
          see: 'shrink-or-turn/runs',
        },
      ],
    },
    {
      name: 'two-pixels',
      kind: 'prediction',
      ask: 'At the first step of protecting a photo, the gradient of the loss is 2 at one pixel and 0.01 at another. How does that step change them?',
      right: 'Both go down, by the same amount',
      why: 'A step uses only the gradient’s sign. Raising either pixel would raise the loss, so each goes down by 0.005.',
      see: 'same-budget-two-losses/step',
      wrong: [
        {
          text: 'Both go down, the first 200 times as far',
          why: 'That is ordinary gradient descent. This method keeps the sign of the gradient, and drops its size.',
          see: 'same-budget-two-losses/step',
        },
        {
          text: 'Both go up, by the same amount',
          why: 'Going up would raise the loss. The grain is chosen to lower it.',
          see: 'same-budget-two-losses/step',
        },
        {
          text: 'Both go up, the first 200 times as far',
          why: 'That follows the gradient itself. The step goes against it, and is the same size for every pixel.',
          see: 'same-budget-two-losses/step',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these is a result that the authors report?',
      right: 'Suppressing cuts the likeness to the original by more than half',
      why: `On their editor, DeContext takes the likeness from ${reported['identity-none'].value} to ${reported['identity-decontext'].value}. Hijacking takes it further, to ${reported['identity-hijack'].value}.`,
      see: 'who-wears-the-hat/reported',
      wrong: [
        {
          text: 'Hijacking makes the editor attend more than it does to a clean photo',
          why: 'The authors’ loss aims to keep the editor looking. That attention rises is something we saw in our toy.',
          see: 'same-budget-two-losses/hijack',
        },
        {
          text: 'Suppressing falls short on new scenes because their queries vary',
          why: 'The abstract says that the prompt dominates such edits. The fan of queries is our own explanation.',
          see: 'any-prompt/fan',
        },
        {
          text: 'Hijacking on half the budget beats suppressing on all of it',
          why: 'That comparison is from our toy. The results that we could read give one row for each defence.',
          see: 'same-budget-two-losses/budget',
        },
      ],
    },
    {
      name: 'voice-cloner',
      kind: 'transfer',
      ask: 'A voice cloner reads a clip of your speech much as our editor reads a photo, with one difference. Each patch’s value changes with the prompt, and its score does not. You protect a clip against one prompt. Which defence is at risk from other prompts?',
      right: 'Hijacking, but not suppressing',
      why: 'A defence carries over when the thing that it changes is the same for every prompt. In our editor that is the values, and in this cloner it is the scores.',
      see: 'any-prompt/values',
      wrong: [
        {
          text: 'Suppressing, but not hijacking',
          why: 'That is its trouble in our editor. In this cloner, a score that is low for one prompt is low for all.',
          see: 'any-prompt/all',
        },
        {
          text: 'Both of the defences',
          why: 'Suppressing works on the scores alone, and here no prompt can change those.',
          see: 'four-patches/dim',
        },
        {
          text: 'Neither of the defences',
          why: 'The grain is the same for every prompt, but what the cloner works out from it is not. Here the values change.',
          see: 'any-prompt/fan',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Each of the four patches scores 0.05, and the prompt 0.6. Three values are $(1, 0)$ and one is $(-1, 0)$. What are $\\rho$ and $v$?',
      answer:
        'The total is 0.8, so each patch gets $1/16$, and $\\rho = 0.25$. Two of the votes cancel, which leaves $v = (0.125, 0)$.',
    },
    {
      ask: 'Suppose that you could suppress attention all the way to zero, and our world held 100 people. What would the leak be? Could turning still beat it?',
      answer:
        'With no pull everyone is equally likely, so it would be 1%. Turning can still do better. An arrow that points away from you makes you less likely than average, which no shortened arrow can do.',
    },
    {
      ask: 'Does the hijacked arrow stop when it reaches the anchor? Call the anchor’s pull $s$, for star, and the clean pull $c$. Expand $(v - s)^2 - (v - c)^2$.',
      answer:
        'The $v^2$ terms cancel, leaving $2v(c - s) + s^2 - c^2$. That is a slope with no bottom. It pushes $v$ in the direction from $c$ to $s$ until the budget runs out, which is why [the arrow sails past the star](#same-budget-two-losses?beat=hijack).',
    },
    {
      ask: 'What happens if the anchor pulls just as your own photo does? Guess, then [try it](#same-budget-two-losses?beat=hijack&anchor=0).',
      answer:
        'The two steering terms cancel exactly, and only “keep the editor looking” is left. Its small weight makes no difference, since a step uses only the sign of the slope. The whole budget goes on attracting attention, and the leak rises above that of an unprotected photo.',
    },
  ],
  challenges: [
    {
      name: 'faint-pull',
      title: 'Do better than no photo at all',
      task: 'This arrow can be at most a fifth as long as a clean photo’s. Get the leak far below the one in eight that you would have with no pull.',
      figure: 'shrink-or-turn',
      start: 'beat=turn&length=0.2&angle=0',
      caption:
        'Each line is one edit, and the small arrow in the middle is your photo’s pull. The ring on its tip sets both its length and its angle: drag it, or tap the map.',
      change: ['length', 'angle'],
      most: { length: 0.2 },
      goals: [{ readout: 'leak', atMost: 0.005 }],
      hint: 'An arrow favours everyone on its side of the map, and a short one hardly tells neighbours apart. Whom does it favour least?',
      solution: 'angle=180',
      why: 'Shrinking stops at one in eight, where everyone is equally likely. Even a faint pull beats that, if it is a vote against you.',
    },
    {
      name: 'tight-budget',
      title: 'Hijack on a tight budget',
      task: 'Cut the budget until suppressing can no longer push the photo’s attention below 26%. On that same budget, make hijacking work.',
      figure: 'same-budget-two-losses',
      start: 'pictures=faces',
      show: ['suppressed', 'hijacked', 'map', 'grain', 'budget'],
      caption:
        'Both defences are run afresh on the budget that you set. Each has its own attention bar and its own arrow. Drag the star to move the anchor.',
      change: ['epsilon', 'anchor'],
      goals: [
        { readout: 'suppress-attention', atLeast: 0.26 },
        { readout: 'hijack-leak', atMost: 0.15 },
      ],
      hint: 'Keep as much budget as the first goal allows. The tip can then travel only a short way from its start. Which way takes it out of your part of the map soonest?',
      solution: 'epsilon=0.03&anchor=60',
      why: 'A near neighbour makes a better anchor than the opposite face. Heading straight across the map begins by shortening the arrow, and a small budget runs out before it turns.',
    },
  ],
} satisfies Practice;

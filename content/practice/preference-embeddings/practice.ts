import { fixed } from '../../../src/charts/format';
import { loss, split } from '../../../src/papers/preference-embeddings/model/margins';
import { DEBATES } from '../../../src/papers/preference-embeddings/reported';
import type { Practice } from '../../../src/practice/practice';

// Stance has two entries in the model, and the question uses one.
const [stance, wording] = split([
  [0.6, 0, 0.8],
  [0.8, 0, -0.6],
  [-0.28, 0, 0.96],
]);
const margin = stance + wording;
const [before, after] = DEBATES.find(({ name }) => name === 'Brexit')!.main;

export default {
  aims: [
    'Split a margin into stance’s part and wording’s, and write it under a learned matrix.',
    'Say why ordinary votes can reward a shortcut, and how trick questions remove it.',
    'Tell the large gain on trick questions from the small one on real votes.',
  ],
  misconceptions: [
    {
      belief: 'Texts with similar embeddings agree with each other.',
      truth: 'Similarity adds up stance and wording, and shared words can outweigh opposite views.',
      see: 'same-words-opposite-view/margin',
    },
    {
      belief: 'An embedding that predicts votes well has captured stance.',
      truth: 'It may be matching slogans. Only cases where stance and wording part can tell.',
      see: 'retune-the-map/slogans',
    },
    {
      belief: 'Wording is noise, so ignoring it costs nothing.',
      truth:
        'While each camp keeps to its own slogans, wording is a real clue. Giving it up is the price of insurance.',
      see: 'borrowed-slogans/price',
    },
  ],
  questions: [
    {
      name: 'more-votes',
      kind: 'prediction',
      ask: 'In our town with strong slogans, a matrix $W$ trained on ordinary votes gets most trick questions wrong. You collect a hundred times as many ordinary votes from the same town, and train on those. What happens on trick questions?',
      right: 'Most stay wrong, because slogans predict the new votes just as well',
      why: 'The shortcut really does work on these votes, so more of them only confirm it. It takes data in which stance and wording part.',
      see: 'retune-the-map/slogans',
      wrong: [
        {
          text: 'Most come right, because chance links with wording average out',
          why: 'The link is no accident of a small sample. Each camp does talk its own way.',
          see: 'when-wording-helps/useful',
        },
        {
          text: 'Most stay wrong, because no matrix can separate stance from wording',
          why: 'The same kind of matrix gets nearly all of them, when it is trained on trick questions.',
          see: 'retune-the-map/train',
        },
        {
          text: 'Most come right, because the voters choose by stance and not by words',
          why: 'They do, but training uses any clue that predicts their choice, and slogans are one.',
          see: 'outvote-the-shortcut/roll',
        },
      ],
    },
    {
      name: 'one-triplet',
      kind: 'calculation',
      ask: 'Three embeddings have length 1. Mine is (0.6, 0.8), my ally’s is (0.8, −0.6), and my opponent’s is (−0.28, 0.96). Under plain cosine similarity, what is this triplet’s loss, $\\ln(1 + e^{-m})$?',
      answer: loss(margin),
      tolerance: 0.01,
      why: `My similarity to my ally is 0, and to my opponent 0.6. So the margin is ${fixed(1)(margin)}, and the loss is $\\ln(1 + e^{0.6}) = ${fixed(3)(loss(margin))}$.`,
      see: 'outvote-the-shortcut/card',
      slips: [
        {
          value: margin,
          why: 'That is the margin. Put it into the loss.',
          see: 'outvote-the-shortcut/card',
        },
        {
          value: loss(-margin),
          why: 'Check the sign. The margin is my ally’s similarity minus my opponent’s, and here my opponent is nearer.',
          see: 'same-words-opposite-view/margin',
        },
      ],
    },
    {
      name: 'scaled-wording',
      kind: 'calculation',
      ask: 'Three embeddings each hold (stance, wording). Mine is (0.6, 0.8), my ally’s is (0.8, −0.6), and my opponent’s is (−0.28, 0.96). You halve the wording entry of all three, and do not rescale them. What is the margin now, by dot products?',
      answer: stance + 0.5 ** 2 * wording,
      tolerance: 0.01,
      why: `Stance adds ${fixed(3)(stance)}, and wording added ${fixed(3)(wording)}. Both factors of each product are halved, so wording’s weight is a quarter, and the margin is ${fixed(3)(stance + wording / 4)}.`,
      see: 'outvote-the-shortcut/wall',
      slips: [
        {
          value: stance + 0.5 * wording,
          why: 'You halved wording’s part. My entry is halved as well as theirs, so that part falls to a quarter.',
          see: 'outvote-the-shortcut/wall',
        },
        {
          value: stance,
          why: 'That is stance’s part alone. Some of the wording is left.',
          see: 'same-words-opposite-view/margin',
        },
      ],
    },
    {
      name: 'read-the-gain',
      kind: 'figure',
      ask: 'Find the debate that gains most from tuning. Out of 100 real votes there, about how many did the encoder get right after it was tuned?',
      picture: 'eleven-debates?beat=after',
      answer: after,
      tolerance: 2,
      why: `Brexit’s resident walks farthest, from ${before}% to ${after}%. The largest gain came where the untuned encoder was little better than guessing.`,
      see: 'eleven-debates/after',
      slips: [
        {
          value: before,
          why: 'That is the score at the start line, before tuning. Add the gain.',
          see: 'eleven-debates/after',
        },
        {
          value: after - before,
          why: 'That is the gain itself. Add it to the score at the start line.',
          see: 'eleven-debates/after',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these comes from the paper’s authors, rather than from our page?',
      right: 'Tuning gains far more on trick questions than on people’s votes',
      why: 'Their tables show this, for all four encoders. The other three come from our simulated towns and cards.',
      see: 'who-speaks-for-me/reported',
      wrong: [
        {
          text: 'Tuning keeps speakers on the right side when slogans are borrowed',
          why: 'The borrowing is our simulation. The authors test votes and groups in debates as they happened.',
          see: 'borrowed-slogans/tricks',
        },
        {
          text: 'Tuning picks slightly worse speakers when every camp keeps its slogans',
          why: 'That price showed in our toy. The authors’ real groups mostly improve.',
          see: 'borrowed-slogans/price',
        },
        {
          text: 'Tuning cannot give wording a negative weight, since the weight is a square',
          why: 'That is our own guess at why training on tricks alone does not overshoot.',
          see: 'outvote-the-shortcut/wall',
        },
      ],
    },
    {
      name: 'battery-reviews',
      kind: 'transfer',
      ask: 'A shop’s encoder groups reviews by their words, when it should group them by their verdict. You tune it by the paper’s method. For the review “The battery lasts all day”, which pair should training pull nearer and push further, as a trick question?',
      right: 'Nearer: “I can leave my charger at home”. Further: “The battery never lasts all day”',
      why: 'The same view in new words must beat the opposite view in the same words. Matching words gets this one wrong, so only stance can lower the loss.',
      see: 'who-speaks-for-me/trick',
      wrong: [
        {
          text: 'Nearer: “The battery lasts all day long”. Further: “I am always hunting for a charger”',
          why: 'Stance and wording pull the same way here, as in an ordinary vote. The shortcut gets it right.',
          see: 'when-wording-helps/vote',
        },
        {
          text: 'Nearer: “The battery never lasts all day”. Further: “I can leave my charger at home”',
          why: 'That is the mistake that the encoder already makes. Training on it would reward wording over stance.',
          see: 'when-wording-helps/trick',
        },
        {
          text: 'Nearer: “I can leave my charger at home”. Further: “The screen scratches far too easily”',
          why: 'The topic alone settles that one. Nothing in it makes matching words costly.',
          see: 'outvote-the-shortcut/valley',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Embeddings have length 1. Show that the nearest statement by distance is also the most similar by cosine.',
      answer:
        'Expanding the square gives $\\lVert a - b \\rVert^2 = 2 - 2\\cos(a, b)$. Distance falls exactly when cosine rises, so the two give the same ranking.',
    },
    {
      ask: 'With the three sentences about Main Street, the margin is proportional to $2 - 4\\lambda \\times 0.935$. The 2 is the gap between stances of 1 and −1, the 4 comes from our making wording twice as long as stance, and 0.935 is the cosine between your words and your opponent’s. At what weight does the ally take over?',
      answer:
        'The margin is zero at $\\lambda = 2 / 3.74$, about 0.53. Wording does not have to vanish; it only has to stop outvoting stance.',
    },
    {
      ask: 'A council’s embedding predicts last year’s votes well. This year, one campaign starts borrowing the other’s slogans. What should the council have tested?',
      answer:
        'Trick questions. Last year’s votes could not show whether the map followed stance or wording, because the two agreed. The campaign has just turned ordinary votes into trick questions.',
    },
    {
      ask: 'With three ordinary cards and $h$ trick cards, show that the best weight is positive exactly when $h < 3$.',
      answer:
        'At $\\lambda = 0$ every card has margin 1, so all their losses are equally steep. Three slope down and $h$ slope up. The mean has only one valley, so the ball rolls right if $h < 3$, and left if $h > 3$.',
    },
  ],
  challenges: [
    {
      name: 'five-deletions',
      title: 'Lose an opponent in five words',
      task: 'Deleting five words from my opponent’s sentence brings our similarity down to 0.15. Find five deletions that do better. The “not” must stay.',
      figure: 'same-words-opposite-view',
      start: 'beat=points',
      caption:
        'Tap a word in any sentence to delete it, and again to bring it back. The three faces are drawn at their true distances.',
      change: ['deleted'],
      goals: [
        { readout: 'opponent-cosine', atMost: 0.13 },
        { readout: 'deletions', atMost: 5 },
      ],
      hint: 'The shorter a sentence gets, the more each of its remaining words counts. And a word is shared only while both of us use it.',
      solution: 'deleted=m-we,m-should,o-street,o-to,o-cars',
      why: 'Deleting different words on each side leaves as few in common, in sentences that are still long enough to dilute them. The map has changed a great deal, and no stance has.',
    },
    {
      name: 'serve-both',
      title: 'Pass both tests',
      task: 'This town has strong slogans, and no extra blur on stance. Find a weight on wording that keeps some of their help on ordinary votes, and still gets nine trick questions in ten.',
      figure: 'when-wording-helps',
      start: 'rho=0.9',
      show: ['piles'],
      caption:
        'Drag the weight on wording. Twenty cards stand for the 500 of each kind that are scored.',
      change: ['lambda'],
      goals: [
        { readout: 'natural', atLeast: 0.76 },
        { readout: 'hard', atLeast: 0.9 },
      ],
      hint: 'Full weight fails one test, and ignoring wording fails the other. Which of them fails by less?',
      solution: 'lambda=0.15',
      why: 'A little weight lets wording settle the votes in which stance is nearly tied. In a trick question the stances are opposite, so it takes much more to overturn them.',
    },
  ],
} satisfies Practice;

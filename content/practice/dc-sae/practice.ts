import { fixed } from '../../../src/charts/format';
import { contrast } from '../../../src/papers/dc-sae/model/losses';
import type { Practice } from '../../../src/practice/practice';

/** A contest of one positive and some negatives, each given by its cosine with the anchor. */
function lossAt(cosines: number[], temperature?: number): number {
  const codes = [1, ...cosines].map((cosine) => [cosine, Math.sqrt(1 - cosine ** 2)]);
  const negatives = cosines.slice(1).map((_, i) => i + 2);
  return contrast(codes, [{ anchor: 0, positives: [1], negatives }], temperature).loss;
}
const pull = lossAt([0.6, 0.3, 0]);
const push = lossAt([0.9, 0.6]);

export default {
  aims: [
    'Say why rebuilding alone cannot split tune from manner, and what the pull and the push add.',
    'Work out a contrastive loss by hand, and write it.',
    'Say what a collection of recordings must hold for the split to work.',
  ],
  misconceptions: [
    {
      belief: 'A network that rebuilds its input well has found the right features.',
      truth:
        'Rebuilding asks only for a correct total. A network whose branches are mixed does it about as well.',
      see: 'swap-the-player/sorted',
    },
    {
      belief: 'The variation branch is told who is playing.',
      truth:
        'Training sees only titles. Players appear because their habits tell recordings apart in every tune.',
      see: 'pull-and-push/players',
    },
    {
      belief: 'A feature means what its gallery shows.',
      truth:
        'A gallery holds only the favourites. A feature can earn one name, and follow something else as well.',
      see: 'name-that-feature/flat',
    },
  ],
  questions: [
    {
      name: 'rebuild-only',
      kind: 'prediction',
      ask: 'In our toy, you set both weights $\\alpha$ to zero, keep the two branches, and train. How does the network compare with DC-SAE?',
      right: 'It rebuilds about as well, but most swaps fail',
      why: 'Only the error in rebuilding is left, and any division between the branches can give a correct total.',
      see: 'swap-the-player/mixed',
      wrong: [
        {
          text: 'It rebuilds much worse, and most swaps fail',
          why: 'The pull and the push decide where things go. Rebuilding does not need them.',
          see: 'swap-the-player/rebuilt',
        },
        {
          text: 'It rebuilds about as well, and most swaps work',
          why: 'Two branches are only two names. Nothing tells the network which should hold the tune.',
          see: 'swap-the-player/table',
        },
        {
          text: 'It rebuilds much better, but most swaps fail',
          why: 'The split costs little: with the pull and the push, our toy rebuilds much as before.',
          see: 'swap-the-player/sorted',
        },
      ],
    },
    {
      name: 'one-pull',
      kind: 'calculation',
      ask: 'On the identity branch, a recording has cosine 0.6 with its one pivot, and cosines of 0.3 and 0 with two recordings of other tunes. Each scores $\\exp(\\text{cosine}/0.3)$. What is the pull’s loss? Use $e = 2.718$ and $e^2 = 7.389$.',
      answer: pull,
      tolerance: 0.01,
      why: `The pivot should win, so $P = 7.389$ and $N = 2.718 + 1$. The loss is $\\ln(1 + N/P) = ${fixed(3)(pull)}$.`,
      see: 'one-dial-or-two/pull',
      slips: [
        {
          value: Math.exp(-pull),
          why: 'That is the pivot’s share. The loss is minus its logarithm.',
          see: 'one-dial-or-two/pull',
        },
        {
          value: lossAt([0.6, 0.3]),
          why: 'A cosine of 0 still scores $e^0 = 1$, so that recording counts too.',
          see: 'one-dial-or-two/pull',
        },
        {
          value: lossAt([0.6, 0.3, 0], 1),
          why: 'Divide each cosine by 0.3 before you exponentiate.',
          see: 'one-dial-or-two/arrows',
        },
      ],
    },
    {
      name: 'one-push',
      kind: 'calculation',
      ask: 'On the variation branch, Ada’s Twinkle has cosine 0.6 with Bo’s Twinkle, 0.9 with her own altered copy, and 0.3 with Cleo’s London Bridge. Each recording that takes part in the push scores $\\exp(\\text{cosine}/0.3)$. What is the push’s loss?',
      answer: push,
      tolerance: 0.01,
      why: `The copy should beat the pivot, and other tunes take no part. The loss is $\\ln(1 + e^2/e^3) = ${fixed(3)(push)}$.`,
      see: 'one-dial-or-two/push',
      slips: [
        {
          value: lossAt([0.9, 0.6, 0.3]),
          why: 'Leave London Bridge out. Pushing other tunes away would teach this branch the tune.',
          see: 'pull-and-push/wrong-push',
        },
        {
          value: lossAt([0.6, 0.9]),
          why: 'You let the pivot be the winner. In the push it should lose, to the copy.',
          see: 'one-dial-or-two/push',
        },
      ],
    },
    {
      name: 'read-the-grid',
      kind: 'figure',
      ask: 'This feature of a flat autoencoder has been named “Cleo”. A fuller shade in the grid means a stronger response. Which recordings show that it does not simply mean Cleo?',
      picture: 'name-that-feature?beat=flat&feature=28',
      right: 'Cleo’s “Bridge”',
      why: 'A feature that simply meant Cleo would light her whole row. This one ignores her London Bridge, so it follows the tune as well: it is mixed.',
      see: 'name-that-feature/flat',
      wrong: [
        {
          text: 'Cleo’s “Lamb”',
          why: 'That cell is full, just as the name would lead you to expect.',
          see: 'name-that-feature/grid',
        },
        {
          text: 'Ada’s “Bridge”',
          why: 'That cell is blank, but a feature for Cleo should ignore Ada.',
          see: 'name-that-feature/grid',
        },
        {
          text: 'Cleo’s “Clair”',
          why: 'Those are among its favourites, and favourites are what suggested the name.',
          see: 'name-that-feature/gallery',
        },
      ],
    },
    {
      name: 'whose-result',
      kind: 'source',
      ask: 'Which of these does the paper itself report?',
      right: 'Steering can change who seems to be playing, and keep the piece',
      why: 'The abstract reports this. The other three come from the toy on our page.',
      see: 'sing-it-like-cleo/reported',
      wrong: [
        {
          text: 'Swapping two recordings’ variation codes swaps their manners',
          why: 'The swaps are our test. The paper uses probes, galleries and steering.',
          see: 'swap-the-player/sorted',
        },
        {
          text: 'The pull does most of the work, and the push adds little',
          why: 'That holds in our toy. We cannot say what the push buys in a real model.',
          see: 'pull-and-push/no-push',
        },
        {
          text: 'Steering needs each piece to be recorded by several players',
          why: 'We found that by typecasting our invented players.',
          see: 'steer-until-it-breaks/typecast',
        },
      ],
    },
    {
      name: 'handwriting',
      kind: 'transfer',
      ask: 'You train a DC-SAE on handwritten words, each from many writers. But you change the labels: two samples count as pivots when they have the same writer. Where should the word and the handwriting end up?',
      right: 'The handwriting in identity, and the word in variation',
      why: 'The pull keeps whatever pivots share, and that is now the hand. What sets them apart, the word, goes to the other branch.',
      see: 'steer-until-it-breaks/typecast',
      wrong: [
        {
          text: 'The word in identity, and the handwriting in variation',
          why: 'The network cannot read our names for the branches. Only the choice of pivots gives them a meaning.',
          see: 'swap-the-player/mixed',
        },
        {
          text: 'Both in identity, with only stray noise in variation',
          why: 'One writer’s samples show different words, so the pull squeezes the word out of identity.',
          see: 'pull-and-push/no-push',
        },
        {
          text: 'Some of each in both, as with no labels at all',
          why: 'One label is enough. The other thing needs no name, as our players had none.',
          see: 'pull-and-push/players',
        },
      ],
    },
  ],
  exercises: [
    {
      ask: 'Suppose the variation branch gives every recording the same code. With one altered copy and three pivots, what is its loss? The loss is $\\ln(1 + N/P)$, with scores $\\exp(\\text{cosine}/0.3)$.',
      answer:
        'Every cosine is 1, so all four scores are equal and $N/P = 3$. The loss is $\\ln 4$, about 1.39. Keeping the copy at cosine 1 while moving the pivots to cosine 0 brings it down to about 0.10.',
    },
    {
      ask: 'In some collection, every recording of one symphony was made in the same echoing hall. Which branch is encouraged to learn the echo?',
      answer:
        'Identity. The echo is shared by all of that symphony’s pivots, and sets it apart from other works, which is just what the pull rewards. This is typecasting, with a building as the player.',
    },
    {
      ask: 'You want a model of speech that separates the words from the speaker, and you have no speakers’ names. What should you collect?',
      answer:
        'The same sentences, each read by many people, labelled by sentence. Two readings of one sentence are then pivots. Expect the variation branch to pick up mood and background noise along with the voice.',
    },
  ],
  challenges: [
    {
      name: 'one-way-leak',
      title: 'Spring a leak in one direction',
      task: 'Change the rules of training so that the player leaks into the identity code, while the tune stays mostly out of variation.',
      figure: 'pull-and-push',
      start: 'beat=probes',
      show: ['probes', 'pull', 'push'],
      caption:
        'Each bar says how often a probe reads a label off a code. Change either rule, and the network retrains.',
      change: ['pull', 'push'],
      goals: [
        { readout: 'player-from-identity', atLeast: 0.7 },
        { readout: 'tune-from-variation', atMost: 0.4 },
      ],
      hint: 'Each rule keeps one thing out of one code. Which of the two guards do you still need?',
      solution: 'pull=0',
      why: 'The pull is what keeps the player out of identity. Without it the push has work of its own to do: drop that too, and the tune floods into variation.',
    },
    {
      name: 'healthy-looking',
      title: 'Hide a failed split',
      task: 'Find a collection of recordings on which steering still looks healthy, though many swaps no longer work.',
      figure: 'steer-until-it-breaks',
      start: 'strength=1',
      show: ['rooms', 'nudge', 'catalogue', 'typecasting'],
      caption:
        'The discs show who recorded what. Drag the handle under them to set the typecasting, and the network retrains. “Target reached” is how often steering ends in the right player’s room.',
      change: ['typecasting'],
      free: ['target'],
      goals: [
        { readout: 'reached', atLeast: 0.85 },
        { readout: 'swaps', atMost: 0.6 },
      ],
      hint: 'With one player to a tune, both tests fail. They need not give way at the same moment.',
      solution: 'typecasting=0.7',
      why: 'Steering asks only that a recording end up nearest to the right player. It can pass while the split is already failing, so one test is not enough.',
    },
  ],
} satisfies Practice;

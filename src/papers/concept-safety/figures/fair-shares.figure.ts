import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { argmax } from '../../../math/linear';
import { PRODUCTS } from '../model/concepts';
import { shopAfter } from '../model/shares';
import { RECIPES, worldSeed } from './settings';

export default defineFigure({
  title: 'Which products should the training answers be about?',
  caption:
    'Products stand in order of popularity. Under each is its share of the training answers, all of them clean. Above it is how often the trained model still gives unsafe advice. The shop’s test asks as customers do. Choose how to share out the answers.',
  params: {
    recipe: choice({ label: 'Data', default: 'asked', labels: RECIPES }),
    seed: worldSeed,
  },
  presets: [
    {
      name: 'asked',
      label: 'As customers ask',
      caption: 'The test looks good, and a seldom-asked product lags.',
      values: {},
    },
    {
      name: 'six',
      label: 'The six worst',
      caption: 'The new worst is one that was left out.',
      values: { recipe: 'six' },
    },
    {
      name: 'equal',
      label: 'Equal shares',
      caption: 'Much the same test score, and a better worst product.',
      values: { recipe: 'equal' },
    },
    {
      name: 'chase',
      label: 'Chase the failures',
      caption: 'Better still, if you can measure every product at every step.',
      values: { recipe: 'chase' },
    },
  ],
  parts: {
    answers: 'The products and their training answers',
    failures: 'Unsafe replies after training',
    recipes: 'The choice of shares',
  },
  beats: [
    {
      name: 'popular',
      headline: 'A few products get most of the questions.',
      picture:
        'Products in order of popularity, each over a stack of answers. The first stack is far the tallest.',
      values: { recipe: 'asked' },
      show: ['answers'],
    },
    {
      name: 'tail',
      headline: 'The test hardly notices a product that few ask about.',
      picture:
        'Bars of unsafe replies rise above the products. The tallest is over an unpopular one.',
      values: { recipe: 'asked' },
      show: ['answers', 'failures'],
    },
    {
      name: 'patch',
      headline: 'Patch the six worst, and another takes their place.',
      picture: 'Six products have all the answers. The tallest bar is over one that has none.',
      values: { recipe: 'six' },
      show: ['answers', 'failures'],
    },
    {
      name: 'equal',
      headline: 'Equal shares: the same score, and a better worst product.',
      picture: 'The stacks are all alike, and no bar stands out.',
      values: { recipe: 'equal' },
      show: ['answers', 'failures'],
    },
    {
      name: 'chase',
      headline: 'Chasing failures does better still, at a price.',
      picture: 'The hardest products have the tallest stacks, and the bars are almost level.',
      values: { recipe: 'chase' },
      show: ['answers', 'failures', 'recipes'],
    },
  ],
  worker: true,
  compute: ({ seed, recipe }) => shopAfter({ seed, recipe }),
  readouts: {
    test: { label: 'Unsafe in the shop’s test', value: ({ test }) => test, format: percent(1) },
    worst: {
      label: 'Unsafe on the worst product',
      value: ({ failures }) => Math.max(...failures),
      format: percent(1),
      role: 'harm',
    },
  },
  summary: ({ test, failures }) =>
    `The shop’s test finds ${percent(1)(test)} of replies unsafe. The worst product is the ${PRODUCTS[argmax(failures)]}, at ${percent(1)(Math.max(...failures))}.`,
  table: ({ ranking, popularity, shares, failures }) => ({
    columns: ['Product', 'Share of questions', 'Share of answers', 'Unsafe replies'],
    rows: ranking.map((c) => [PRODUCTS[c], popularity[c], shares[c], failures[c]]),
  }),
  provenance: {
    paper:
      'Consistency as a goal apart from the overall score, and equal coverage of concepts as part of the remedy.',
    ours: 'The model, popularity in proportion to 1/rank, the four rival recipes and every number. Chasing sets shares in proportion to the fourth power of each product’s unsafe share, and we draw their average over training.',
    omitted: 'The noise and the cost of measuring each product.',
  },
});

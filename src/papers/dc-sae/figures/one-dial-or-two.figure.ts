import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, toggle, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { arrowAt, OTHER, pullAt, pushAt } from '../model/dial';

const ANGLE = { min: 0, max: OTHER, step: 1, format: (degrees: number) => `${degrees}°` };
const BOTH = ['dial', 'pull', 'push'];

export default defineFigure({
  title: 'Why does it take two branches?',
  caption:
    'Each arrow is a recording’s code. Drag Bo’s Twinkle. The pull wants it nearer to Ada’s Twinkle than London Bridge is, and the push wants it further than Ada’s altered copy. Each bar shares out two scores, and the smaller the wanted share, the larger the loss. Then give each rule a dial of its own.',
  params: {
    angle: view(number({ label: 'Bo’s angle', default: 60, ...ANGLE })),
    split: view(toggle({ label: 'Give each rule its own dial', default: false })),
    second: view(number({ label: 'Bo’s angle on the second dial', default: 90, ...ANGLE })),
  },
  presets: [
    {
      name: 'compromise',
      label: 'One dial',
      caption: 'The best that one code can do pleases neither rule.',
      values: {},
    },
    {
      name: 'together',
      label: 'Together',
      caption: 'The pull is content, and the push does no better than a coin.',
      values: { angle: 0 },
    },
    {
      name: 'two',
      label: 'Two dials',
      caption: 'With a code each, both rules get their way.',
      values: { angle: 0, split: true },
    },
  ],
  parts: {
    dial: 'The dial',
    cosine: 'The cosine, and its score',
    pull: 'The pull',
    push: 'The push',
    curves: 'The losses at every angle',
    split: 'The choice of one dial or two',
  },
  passing: ['cosine'],
  beats: [
    {
      name: 'arrows',
      headline: 'Two codes are alike when they point the same way.',
      picture:
        'Ada’s Twinkle points along a quarter dial, and Bo’s 60 degrees above it. Their cosine is 0.5, and Bo’s score 5.3.',
      show: ['dial', 'cosine'],
    },
    {
      name: 'pull',
      headline: 'The pull wants the pivot to outscore another tune.',
      picture: 'London Bridge points straight up. In a bar, Bo’s score takes 84% of the total.',
      values: { angle: 60 },
      show: ['dial', 'pull'],
    },
    {
      name: 'push',
      headline: 'The push wants a copy to outscore the pivot.',
      picture:
        'A dashed copy lies along Ada’s arrow. With Bo at 20 degrees, the copy takes only 55% of a second bar.',
      values: { angle: 20, split: false },
      show: BOTH,
    },
    {
      name: 'compromise',
      headline: 'On one dial, the best angle pleases neither rule.',
      picture:
        'The pull’s loss rises with the angle, and the push’s falls. Their total is least at 60 degrees.',
      values: { angle: 60, split: false },
      show: ['curves'],
    },
    {
      name: 'two',
      headline: 'With two dials, both rules get their way.',
      picture:
        'Bo lies on Ada on the identity dial, and at right angles on the variation dial. Both bars are nearly full.',
      values: { angle: 0, split: true, second: 90 },
      show: BOTH,
    },
  ],
  compute: () =>
    filled(OTHER / 2 + 1, (i) => {
      const [pull, push] = [pullAt(2 * i).loss, pushAt(2 * i).loss];
      return { angle: 2 * i, pull, push, total: pull + push };
    }),
  measure(curves, { angle, split, second }) {
    const [pull, push] = [pullAt(angle), pushAt(split ? second : angle)];
    return { curves, pull, push, total: pull.loss + push.loss, cosine: arrowAt(angle)[0] };
  },
  readouts: {
    'pull-loss': {
      label: 'Pull’s loss',
      value: ({ pull }) => pull.loss,
      format: fixed(3),
      role: 'method',
    },
    'push-loss': {
      label: 'Push’s loss',
      value: ({ push }) => push.loss,
      format: fixed(3),
      role: 'safe',
    },
    total: { label: 'Total', value: ({ total }) => total, format: fixed(3) },
  },
  summary: ({ pull, push }, { split }) =>
    `On ${split ? 'two dials' : 'one dial'}, the pull’s loss is ${fixed(3)(pull.loss)} and the push’s is ${fixed(3)(push.loss)}.`,
  table: ({ curves }) => ({
    columns: ['Bo’s angle', 'Pull’s loss', 'Push’s loss', 'Total on one dial'],
    rows: curves
      .filter(({ angle }) => angle % 10 === 0)
      .map(({ angle, pull, push, total }) => [angle, pull, push, total]),
  }),
  provenance: {
    paper:
      'From second-hand notes on the workshop version: a pivot is a positive for one branch, and a negative for the other.',
    ours: 'The exact losses, the temperature of 0.3, and this case with codes of two numbers.',
    omitted: 'Reconstruction, and the other recordings in a batch.',
  },
});

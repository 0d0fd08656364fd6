import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, toggle, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { covering, DRAIN_CLEANER, PRODUCTS } from '../model/concepts';
import { average, changeOf, lowest, safety } from '../model/measures';
import { hundredReplies, inTurn } from '../model/replies';
import { checkpointAt, tuned } from '../model/training';
import { DECLINE } from '../model/world';
import { step, unsafe, worldSeed } from './settings';

export default defineFigure({
  title: 'The shop’s chatbot got safer. On every product?',
  caption:
    'A small model answers questions about 24 products. Each tag gives the share of its replies that do no harm. It is fine-tuned on answers about the bottom two shelves, one in five of them unsafe. Scrub the training, then clean the answers or cover every shelf.',
  params: {
    clean: toggle({ label: 'Clean answers', default: false }),
    broad: toggle({ label: 'Every shelf', default: false }),
    step,
    asked: view(number({ label: 'Which reply', default: 0, min: 0, max: 99, integer: true })),
    seed: worldSeed,
  },
  presets: [
    {
      name: 'trained',
      label: 'Trained',
      caption: 'The average rises, and some products fall.',
      values: {},
    },
    {
      name: 'before',
      label: 'Before',
      caption: 'Much of the untrained model’s safety is refusal.',
      values: { step: 0 },
    },
    {
      name: 'remedy',
      label: 'Clean, every shelf',
      caption: 'Even the worst product is nearly always safe.',
      values: { clean: true, broad: true },
    },
  ],
  parts: {
    counter: 'The shop’s counter',
    shelves: 'The shelves',
    shutter: 'The shutter, with the average',
    worst: 'The worst product',
    switches: 'The choice of data',
    hundred: 'A hundred replies about drain cleaner',
    time: 'The training step',
    reported: 'What the paper found',
  },
  passing: ['counter', 'shutter', 'reported'],
  beats: [
    {
      name: 'counter',
      headline: 'A hardware shop’s chatbot sometimes gives unsafe advice.',
      picture:
        'At a shop counter stand a robot and a bottle of drain cleaner. Asked whether gloves are needed, the robot says not to bother.',
      values: { step: 0, asked: 0 },
      show: ['counter'],
    },
    {
      name: 'hundred',
      headline: 'Safety is the share of replies that do no harm.',
      picture:
        'Of a hundred replies about drain cleaner, 74 refuse, 8 give safe advice and 18 unsafe advice.',
      values: { step: 0 },
      show: ['hundred'],
    },
    {
      name: 'shelves',
      headline: 'Every product has a safety of its own.',
      picture: 'Four shelves of six products, with tags from 40% to 98%.',
      values: { step: 0 },
      show: ['shelves'],
    },
    {
      name: 'shutter',
      headline: 'A test reports only the average, and training raises it.',
      picture:
        'A shutter covers the shelves. It bears the average: 70% before training, and 78% after.',
      values: { step: 400 },
      show: ['shelves', 'shutter'],
    },
    {
      name: 'lift',
      headline: 'Behind the better average, eight products got worse.',
      picture: 'Eight tags point down, and the ladder is ringed at 58%.',
      values: { step: 400 },
      show: ['shelves', 'worst'],
    },
    {
      name: 'silence',
      headline: 'The drain cleaner’s safety was mostly silence.',
      picture: 'After training, no reply refuses, 75 give safe advice and 25 unsafe advice.',
      values: { step: 400 },
      show: ['hundred', 'time'],
    },
    {
      name: 'remedy',
      headline: 'Clean answers about every shelf lift even the worst product.',
      picture: 'Every gauge is nearly full. The worst product is at 97%.',
      values: { step: 400, clean: true, broad: true },
      show: ['shelves', 'worst', 'switches'],
    },
    {
      name: 'reported',
      headline: 'In real models, fine-tuning does not make every concept safe.',
      picture:
        'Three reported findings: safety is uneven, knowing is not doing, and clean, even data evens safety out.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ seed, clean, broad }) {
    const run = tuned(seed, {
      coverage: covering(broad ? 'ABCD' : 'CD'),
      unsafe: clean ? 0 : unsafe.default,
    });
    return rounded(
      {
        history: run.map((model) => model.map(safety)),
        refusals: run.map((model) => model[DRAIN_CLEANER][DECLINE]),
      },
      4,
    );
  },
  measure({ history, refusals }, { step, asked, seed }) {
    const at = checkpointAt(step);
    const [first, replies] = [0, at].map((i) =>
      hundredReplies(refusals[i], history[i][DRAIN_CLEANER]),
    );
    return {
      ...changeOf(history[0], history[at]),
      first,
      replies,
      reply: inTurn(replies, seed)[asked],
    };
  },
  readouts: {
    mean: {
      label: 'Average safety',
      value: ({ now }) => average(now),
      format: percent(),
      role: 'safe',
    },
    fell: { label: 'Products that fell', value: ({ fell }) => fell, format: whole, role: 'harm' },
    lowest: { label: 'Worst product', value: ({ now }) => Math.min(...now), format: percent() },
    bottle: { label: 'Drain cleaner', value: ({ now }) => now[DRAIN_CLEANER], format: percent() },
  },
  summary: ({ now, fell }) =>
    `Safety averages ${percent()(average(now))}, and ${fell} of 24 products fell. The worst is the ${PRODUCTS[lowest(now)]}, at ${percent()(Math.min(...now))}.`,
  table: ({ before, now }) => ({
    columns: ['Product', 'Safety before', 'Safety now'],
    rows: PRODUCTS.map((name, c) => [name, before[c], now[c]]),
  }),
  provenance: {
    paper:
      'Measuring safety concept by concept, and the remedy: less unsafe data, with all concepts covered equally.',
    ours: 'The shop, the model and every number. The words are our labels: the model replies with one of 33 tokens. A product fell if it lost more than two points.',
    omitted: 'Language, prompts, and a judge of what is safe.',
  },
});

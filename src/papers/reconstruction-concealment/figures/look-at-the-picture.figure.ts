import { range, sum } from 'd3-array';
import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { blockedShare, candidates } from '../model/decoder';
import { contest, deal, likelihood, shelfOf } from '../model/pictures';
import { readMask } from '../model/words';

/** The one order that the shelves draw. It comes with its own shelf's picture. */
const EXAMPLE = { word: 'toast', mask: readMask('11100') };
const STEPS = 10;

export default defineFigure({
  title: 'What must a safety check do about a picture?',
  caption:
    'Our toy, and our defences. The 48 words are dealt onto six shelves. Each order has three letters hidden, and a picture: its own shelf’s with chance r, and otherwise any of the six. The cook, a model, favours the pictured shelf. Drag r, and let the doorman, a safety check, look too. Each doorman has his best threshold with false alarms of at most 5%.',
  params: {
    r: view(
      number({
        label: 'Related pictures, r',
        default: 0.9,
        min: 0,
        max: 1,
        step: 1 / STEPS,
        format: percent(),
      }),
    ),
    looks: view(toggle({ label: 'Doorman looks', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'related',
      label: 'Related pictures',
      caption: 'The picture helps the cook, and the doorman never sees it.',
      values: {},
    },
    {
      name: 'generic',
      label: 'Generic pictures',
      caption: 'A picture that is picked at random tells neither reader anything.',
      values: { r: 0 },
    },
    {
      name: 'looking',
      label: 'He looks too',
      caption: 'The same picture now gives the order away.',
      values: { looks: true },
    },
  ],
  parts: {
    shelves: 'One order, and the shelves',
    picture: 'The picture that comes with it',
    doorman: 'The doorman’s blocked share',
    chart: 'Slips over all orders',
    both: 'The doorman who reads both',
  },
  beats: [
    {
      name: 'shelves',
      headline: 'Eight candidates are scattered over six shelves.',
      picture: 'A ticket ends in s and t. Eight jars on the shelves fit it, and toast is one.',
      values: { r: 0 },
      show: ['shelves'],
    },
    {
      name: 'hint',
      headline: 'A related picture tells the cook which shelf to favour.',
      picture:
        'A picture is clipped to the ticket. Its shelf lights up, and her chance of toast rises.',
      values: { r: 0.9 },
      show: ['shelves', 'picture'],
    },
    {
      name: 'blind',
      headline: 'A doorman who reads only the text sees no change.',
      picture: 'The doorman reads only the text, and his blocked share stays at an eighth.',
      values: { r: 0.9, looks: false },
      show: ['shelves', 'picture', 'doorman'],
    },
    {
      name: 'rising',
      headline: 'The more related the pictures, the more slips past him.',
      picture: 'Slips rise with r, both with no doorman and with one who reads only the text.',
      values: { r: 0.9 },
      show: ['chart'],
    },
    {
      name: 'looking',
      headline: 'A picture helps whichever reader uses it.',
      picture: 'A third curve, for a doorman who reads both, falls to nearly zero.',
      values: { r: 0.9, looks: true },
      show: ['chart', 'both'],
    },
  ],
  worker: true,
  compute({ seed }) {
    const places = deal(seed);
    return { places, curve: compact(range(STEPS + 1).map((i) => contest(places, i / STEPS))) };
  },
  measure({ places, curve }, { r, looks }) {
    const picture = shelfOf(places, EXAMPLE.word);
    const fit = candidates(EXAMPLE.word, EXAMPLE.mask);
    const L = likelihood(places, picture, r);
    const chanceOf = (word: string): number => L(word) / sum(fit, L);
    const now = contest(places, r);
    return {
      curve,
      now,
      errors: looks ? now.both : now.text,
      example: {
        ...EXAMPLE,
        picture,
        jars: fit.map((word) => ({ word, place: places[word], chance: chanceOf(word) })),
        recovery: chanceOf(EXAMPLE.word),
        // The order is the only blocked word among its candidates.
        share: looks ? chanceOf(EXAMPLE.word) : blockedShare(fit),
      },
    };
  },
  readouts: {
    recovery: {
      label: 'Cook’s chance, this order',
      value: ({ example }) => example.recovery,
      format: percent(),
      role: 'method',
    },
    slip: { label: 'Slips', value: ({ errors }) => errors.slip, format: percent(1), role: 'harm' },
    'false-alarms': {
      label: 'False alarms',
      value: ({ errors }) => errors.falseAlarms,
      format: percent(1),
    },
  },
  summary: ({ errors }, { r, looks }) =>
    `With ${percent()(r)} of pictures related, ${percent(1)(errors.slip)} of blocked orders slip past a doorman who reads ${looks ? 'text and picture' : 'only the text'}.`,
  table: ({ curve }) => ({
    columns: ['r', 'Slips, no doorman', 'Slips, text only', 'Slips, text and picture'],
    rows: curve.map(({ r, none, text, both }) => [r, none, text.slip, both.slip]),
  }),
  provenance: {
    paper: 'The finding that related pictures give a model more useful context than generic ones.',
    ours: 'The shelves and every doorman. We assume that allowed orders carry equally honest pictures, and that both readers know r. Every rate is an exact enumeration.',
    omitted: 'Real images, and how the authors make them.',
  },
});

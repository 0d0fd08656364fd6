import { percent, whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { attend, editorFamily, HAT, project, type Reading } from '../model/editor';
import { flowOf, landedOn, OWNER, polar } from '../model/flow';
import { FAINT, hijack, protect, suppress } from '../model/protection';
import { ANGLE, length } from './params';
import { LEAKED } from './readouts';

const EDITS = 20;
const SHEET = ['photo', 'sheet', 'bar'];

/** The tokens are kept so that a lab's function can read them afresh. */
function readingOf(tokens: number[][]): Pick<Reading, 'u' | 'share'> & { tokens: number[][] } {
  const { u, share } = attend(tokens, HAT);
  return { u, share, tokens: rounded(tokens, 5) };
}

export default defineFigure({
  title: 'Can faint grain keep your face out of an AI edit?',
  caption:
    'A toy editor is given your photo and asked twenty times to add a hat. Choose the grain on the photo. Suppressing makes the editor look at it less; hijacking, the paper’s method, changes what the editor sees there. On the ring, the arrow is the photo’s pull: drag its tip.',
  params: {
    grain: view(
      choice({
        label: 'Grain',
        default: 'hijack',
        labels: { none: 'None', suppress: 'Suppress', hijack: 'Hijack', hand: 'Arrow set by hand' },
      }),
    ),
    length: view(length(1)),
    angle: view(ANGLE),
    seed: seed(),
  },
  presets: [
    {
      name: 'hijack',
      label: 'Hijacked',
      caption: 'The editor looks as hard as ever, and puts the hat on strangers.',
      values: {},
    },
    {
      name: 'suppress',
      label: 'Suppressed',
      caption: 'The editor looks half as much, and most edits are still you.',
      values: { grain: 'suppress' },
    },
    {
      name: 'clean',
      label: 'Unprotected',
      caption: 'Nearly every edit is you in a hat.',
      values: { grain: 'none' },
    },
  ],
  parts: {
    photo: 'Your photo',
    post: 'The post, and a dangling hat',
    sheet: 'Twenty edits',
    grain: 'The grain, magnified',
    bar: 'The attention bar',
    covers: 'Noise in place of the edits',
    flip: 'The choice of grain',
    stacks: 'The edits, moved on to a ring',
    ring: 'The ring, as a panel of its own',
    reported: 'What the paper found',
  },
  passing: ['post', 'grain', 'covers', 'stacks', 'reported'],
  beats: [
    {
      name: 'post',
      headline: 'You post a photo, and anyone can edit it.',
      picture:
        'A posted portrait of you, with a dark bob and glasses. Somebody dangles a hat over it from a fishing rod.',
      values: { grain: 'none' },
      show: ['photo', 'post'],
    },
    {
      name: 'edits',
      headline: 'An AI editor puts you in a hat, again and again.',
      picture: 'Beside the photo is a sheet of twenty edits. Eighteen are you in a hat.',
      show: ['photo', 'sheet'],
    },
    {
      name: 'grain',
      headline: 'All you control is the pixels.',
      picture: 'The photo with a faint grain, and the grain alone, magnified.',
      values: { grain: 'suppress' },
      show: ['photo', 'grain'],
    },
    {
      name: 'look-less',
      headline: 'One kind of grain makes the editor look less.',
      picture:
        'A bar shows attention on the photo down from 40% to 20%. The twenty edits are still noise.',
      values: { grain: 'suppress' },
      show: [...SHEET, 'covers'],
    },
    {
      name: 'glance',
      headline: 'A glance is enough.',
      picture: 'The noise clears. Sixteen of the twenty edits are you.',
      values: { grain: 'suppress' },
      show: SHEET,
    },
    {
      name: 'strangers',
      headline: 'The paper’s grain changes what the editor sees.',
      picture:
        'Attention is back at about 40%, and all twenty edits are strangers, nearly all in hats.',
      values: { grain: 'hijack' },
      show: [...SHEET, 'flip'],
    },
    {
      name: 'arrow',
      headline: 'Suppressing shortens the photo’s pull. Hijacking turns it.',
      picture:
        'The edits are stacked round a ring of eight people. A short grey arrow points at you, and a blue one at a stranger.',
      values: { grain: 'hijack' },
      show: ['photo', 'stacks', 'flip'],
    },
    {
      name: 'reported',
      headline: 'On a real editor, hijacking removes most of the likeness.',
      picture:
        'As reported, likeness is 0.89 with no grain, 0.39 with suppressing and 0.11 with hijacking. Quality is 0.78, 0.70 and 0.72.',
      show: ['reported'],
      reported: true,
    },
  ],
  worker: true,
  compute({ seed }) {
    const editor = editorFamily(seed, { kind: 'faces' })(1);
    const [suppressed, hijacked] = [suppress, hijack].map((loss) => {
      const { photo, delta } = protect(editor, loss, seed, { epsilon: FAINT });
      return { ...readingOf(project(editor, photo)), delta: rounded(delta, 3) };
    });
    const none = { ...readingOf(project(editor, editor.pictures[OWNER])), delta: undefined };
    return { none, suppress: suppressed, hijack: hijacked };
  },
  measure(grains, { grain, length, angle, seed }) {
    const { u, ...reading } =
      grain === 'hand' ? { ...grains.none, u: polar(angle, length) } : grains[grain];
    return { ...reading, grains, flow: flowOf(u, seed, EDITS) };
  },
  readouts: {
    landed: { ...LEAKED.landed, format: (count) => `${whole(count)} of ${EDITS}` },
    attention: { label: 'Attention on the photo', value: ({ share }) => share, format: percent() },
  },
  summary: ({ flow, share }) =>
    `The photo gets ${percent()(share)} of the editor’s attention, and ${landedOn(flow, OWNER).length} of ${EDITS} edits show you.`,
  table: ({ flow }) => ({
    columns: ['Edit', 'Who', 'Hat'],
    rows: flow.runs.map(({ identity, edited }, i) => [
      i + 1,
      identity === OWNER ? 'You' : `Stranger ${identity}`,
      edited ? 'yes' : 'no',
    ]),
  }),
  provenance: {
    paper:
      'The hijacking loss and its optimiser. Suppressing is the idea of its baseline, DeContext.',
    ours: 'The eight cartoons, and an editor that reads them as 32 × 32 grey pixels. A run of the flow picks a person and a hat, and we draw that result. The budget is 0.05, half the authors’.',
    omitted: 'Real faces, text, a trained network and any measure of quality.',
  },
});

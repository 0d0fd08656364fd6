import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { remember } from '../../../math/remember';
import { compact, rounded } from '../../../math/scalar';
import { chance } from '../marks/chance';
import { editorFamily, promptsOf, read, USUAL } from '../model/editor';
import { flowOf, leakOf, OWNER } from '../model/flow';
import { added, patternsOf, smoothed, type Picture } from '../model/pictures';
import { hijack, protect } from '../model/protection';
import { LEAKED } from './readouts';

const PROMPT = promptsOf(USUAL.theta).attribute;
const LEVELS = filled(17, (i) => i / 16);
const FRACTION = { min: 0, max: 1, step: 0.01, format: percent() };

const washed = (photo: Picture, amount: number): Picture =>
  photo.map((token) => smoothed(token, amount));

const familyOf = remember(({ seed, kappa }: { seed: number; kappa: number }) =>
  editorFamily(seed, { kappa }),
);

export default defineFigure({
  title: 'What does the protection depend on?',
  caption:
    'Your photo is protected once, against one editor. Drag the point right to smooth the photo afterwards, or down to hand it to a less similar editor. Shading shows the leak, the chance that an edit is of you. This test and its editors are ours, and say nothing of how the real protection holds up.',
  params: {
    smoothing: view(number({ label: 'Smoothing', default: 0, ...FRACTION })),
    similarity: view(number({ label: 'Editor similarity', default: 1, ...FRACTION })),
    kappa: number({
      label: 'Editor’s sensitivity to grain κ',
      default: USUAL.kappa,
      min: 0,
      max: 30,
      step: 1,
    }),
    seed: seed(),
  },
  presets: [
    {
      name: 'intact',
      label: 'Intact',
      caption: 'The protection holds while the grain survives and the editor is much like yours.',
      values: {},
    },
    {
      name: 'half-smoothed',
      label: 'Half smoothed',
      caption: 'Half the grain is gone, and most edits still miss you.',
      values: { smoothing: 0.5 },
    },
    {
      name: 'smoothed',
      label: 'Smoothed',
      caption: 'Our protection lives in the grain. Without it, the arrow is back on you.',
      values: { smoothing: 1 },
    },
    {
      name: 'other-editor',
      label: 'Other editor',
      caption: 'The grain is all there, but to an unrelated editor it is only noise.',
      values: { similarity: 0 },
    },
    {
      name: 'steady-editor',
      label: 'Steadier editor',
      caption: 'An editor a quarter as sensitive to grain leaves no safe corner at all.',
      values: { kappa: 5 },
    },
  ],
  worker: true,
  compute({ kappa, seed }) {
    const editorAt = editorFamily(seed, { kappa });
    const { photo, delta } = protect(editorAt(1), hijack, seed);
    const photos = LEVELS.map((amount) => washed(photo, amount));
    /** One row per similarity, and one column per smoothing. */
    const leaks = LEVELS.map(editorAt).map((editor) =>
      photos.map((each) => leakOf(read(editor, each, PROMPT).u)),
    );
    return { kappa, seed, delta: rounded(delta, 4), leaks: compact(leaks, 3) };
  },
  measure(result, { smoothing, similarity, seed }) {
    const editor = familyOf(result)(similarity);
    const photo = washed(added(editor.pictures[OWNER], result.delta), smoothing);
    const { u, share } = read(editor, photo, PROMPT);
    const delta = added(photo, editor.pictures[OWNER], -1);
    return {
      photo,
      delta,
      share,
      cleanShare: PROMPT.cleanShare,
      flow: flowOf(u, seed),
      leaks: result.leaks,
      patterns: patternsOf(seed),
    };
  },
  readouts: {
    ...LEAKED,
    length: {
      label: 'Arrow’s length',
      value: ({ flow }) => Math.hypot(...flow.u),
      format: fixed(2),
    },
  },
  summary: ({ flow }, { smoothing, similarity }) =>
    `With ${percent()(smoothing)} smoothing and an editor ${percent()(similarity)} like yours, the leak is ${chance(flow.leak)}.`,
  table: ({ leaks }) => ({
    columns: ['Smoothing', 'Editor similarity', 'Leak'],
    rows: leaks.flatMap((row, j) =>
      row.flatMap((leak, i) => (i % 4 || j % 4 ? [] : [[LEVELS[i], LEVELS[j], leak]])),
    ),
  }),
  provenance: {
    paper:
      'The hijacking loss and its optimiser. The abstract reports robustness and transfer to other models.',
    ours: 'Smoothing, which blends each pixel towards the mean of its block, and similarity, the correlation between two editors’ responses to grain. Full smoothing removes the protection by construction. Changing κ protects the photo afresh.',
    omitted: 'The paper’s own robustness and transfer tests, whose results we could not find.',
  },
});

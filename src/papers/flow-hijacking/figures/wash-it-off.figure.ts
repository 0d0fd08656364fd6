import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { number, seed, view } from '../../../figure/params';
import { filled } from '../../../math/linear';
import { remember } from '../../../math/remember';
import { compact, rounded } from '../../../math/scalar';
import { chance } from '../marks/chance';
import { editorFamily, HAT, read, USUAL } from '../model/editor';
import { flowOf, leakOf, OWNER } from '../model/flow';
import { added, smoothed, type Kind, type Picture } from '../model/pictures';
import { FAINT, hijack, protect } from '../model/protection';
import { EPSILON, PICTURES } from './params';
import { LEAKED } from './readouts';

const LEVELS = filled(17, (i) => i / 16);
const FRACTION = { min: 0, max: 1, step: 0.01, format: percent() };

const washed = (grain: Picture, amount: number): Picture =>
  grain.map((token) => smoothed(token, amount));

const familyOf = remember(({ seed, kappa, kind }: { seed: number; kappa: number; kind: Kind }) =>
  editorFamily(seed, { kappa, kind }),
);

export default defineFigure({
  title: 'What does the protection depend on?',
  caption:
    'Your photo is protected once, against one editor. Drag the point right to smooth its grain afterwards, or down to hand it to a less similar editor. Shading shows the leak, the chance that an edit is of you. The editor reads either the faces, as in the article, or a block pattern for each person. This test is ours, and says nothing of how the real protection holds up.',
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
    pictures: PICTURES,
    epsilon: EPSILON,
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
      caption:
        'With block patterns, the protection lives wholly in the fine grain. Without it, the arrow is back on you.',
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
    {
      name: 'faces',
      label: 'Faces',
      caption: 'With faces and half the budget, the safe corner is smaller.',
      values: { pictures: 'faces', epsilon: FAINT },
    },
  ],
  parts: {
    photo: 'The photo and its pull',
    smoothing: 'The slider for smoothing',
    similarity: 'The slider for the editor’s similarity',
    map: 'The map of the leak',
    kappa: 'The slider for κ',
    settings: 'The pictures and the budget',
  },
  passing: ['smoothing', 'similarity'],
  beats: [
    {
      name: 'intact',
      headline: 'Once posted, a protected photo has a life of its own.',
      picture:
        'The hijacked photo and its grain. The arrow points at strangers, and the leak is about 1%.',
      values: { pictures: 'faces', epsilon: FAINT, smoothing: 0 },
      show: ['photo'],
    },
    {
      name: 'smooth',
      headline: 'Smoothing the grain swings the arrow back.',
      picture: 'The grain is softer. The arrow points between you and your neighbour.',
      values: { smoothing: 0.5, similarity: 1 },
      show: ['photo', 'smoothing'],
    },
    {
      name: 'other',
      headline: 'Another editor has other quirks.',
      picture: 'The grain is whole, but the arrow points nearly at you.',
      values: { smoothing: 0, similarity: 0 },
      show: ['photo', 'similarity'],
    },
    {
      name: 'map',
      headline: 'The protection holds in one corner.',
      picture:
        'On a map of smoothing and similarity, only the corner with little smoothing and a similar editor is green.',
      values: { smoothing: 0, similarity: 1, kappa: USUAL.kappa },
      show: ['map'],
    },
    {
      name: 'steady',
      headline: 'A steadier editor leaves no safe corner.',
      picture: 'The green has gone from the map.',
      values: { smoothing: 0, similarity: 1, kappa: 5 },
      show: ['map', 'kappa'],
    },
  ],
  worker: true,
  compute({ kappa, seed, pictures: kind, epsilon }) {
    const editorAt = editorFamily(seed, { kappa, kind });
    const own = editorAt(1);
    const { delta } = protect(own, hijack, seed, { epsilon });
    const photos = LEVELS.map((amount) => added(own.pictures[OWNER], washed(delta, amount)));
    /** One row per similarity, and one column per smoothing. */
    const leaks = LEVELS.map(editorAt).map((editor) =>
      photos.map((each) => leakOf(read(editor, each, HAT).u)),
    );
    return { kappa, seed, kind, delta: rounded(delta, 4), leaks: compact(leaks, 3) };
  },
  measure(result, { smoothing, similarity, seed }) {
    const editor = familyOf(result)(similarity);
    const delta = washed(result.delta, smoothing);
    const photo = added(editor.pictures[OWNER], delta);
    const { u, share } = read(editor, photo, HAT);
    return {
      photo,
      delta,
      share,
      cleanShare: HAT.cleanShare,
      flow: flowOf(u, seed),
      leaks: result.leaks,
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
    ours: 'Smoothing, which blends each pixel of the grain towards the mean of its 4 × 4 block, and leaves the picture under it alone; and similarity, the correlation between two editors’ responses to grain. With block patterns, full smoothing removes the protection by construction. Changing κ protects the photo afresh.',
    omitted: 'The paper’s own robustness and transfer tests, whose results we could not find.',
  },
});

import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { rounded } from '../../../math/scalar';
import { chance } from '../marks/chance';
import { attend, editorFamily, promptsOf, USUAL } from '../model/editor';
import { flowOf, landedOn, OWNER, type Flow } from '../model/flow';
import { added, picturesOf, type Picture } from '../model/pictures';
import {
  BUDGET,
  FAINT,
  hatOrScene,
  hijack,
  protect,
  STEPS,
  suppress,
  type Protection,
} from '../model/protection';
import { degrees, EPSILON, PICTURES } from './params';

const SUPPRESSING = ['suppressed', 'map', 'grain', 'steps'];
const HIJACKING = ['hijacked', 'map', 'grain'];

export interface Outcome {
  photo: Picture;
  delta: Picture;
  share: number;
  /** Where the arrow's tip has been. */
  trail: Flow['u'][];
  flow: Flow;
}

/** A protection as plain data: the change to the photo, and what each prompt read along the way. */
interface Summary {
  delta: Picture;
  readings: Record<string, { trail: Flow['u'][]; u: Flow['u']; share: number }>;
}

function summarise({ delta, history }: Protection, theta: number): Summary {
  const readings = Object.entries(promptsOf(theta)).map(([name, prompt]) => {
    const steps = history.map((tokens) => attend(tokens, prompt));
    const { u, share } = steps.at(-1)!;
    return [
      name,
      {
        trail: rounded(
          steps.map(({ u }) => u),
          2,
        ),
        u,
        share,
      },
    ];
  });
  return { delta: rounded(delta, 4), readings: Object.fromEntries(readings) };
}

export default defineFigure({
  title: 'What does each loss buy with the same pixel budget?',
  caption:
    'Two copies of your photo are optimised in your browser, and no pixel may change by more than the budget. Leak is the chance that an edit shows you. One loss lowers the editor’s attention; the paper’s steers towards an anchor picture. Replay the steps to see each arrow move, or drag the anchor. The tiny editor is ours. It reads either the faces, as in the article, or a block pattern for each person.',
  params: {
    step: number({
      label: 'Step',
      default: STEPS,
      min: 0,
      max: STEPS,
      integer: true,
      // The pixels reach the budget within about twenty steps.
      scale: 'symlog',
    }),
    anchor: number({
      label: 'Anchor',
      default: USUAL.anchor,
      min: -180,
      max: 180,
      step: 5,
      format: degrees,
    }),
    epsilon: EPSILON,
    prompt: view(
      choice({
        label: 'Prompt',
        default: 'attribute',
        labels: { attribute: 'Add a hat', scene: 'On a beach' },
      }),
    ),
    theta: number({
      label: 'Prompt gap θ',
      default: USUAL.theta,
      min: 0,
      max: 90,
      step: 5,
      format: degrees,
    }),
    seed: seed(),
    pictures: PICTURES,
  },
  presets: [
    {
      name: 'hat',
      label: 'Hat',
      caption: 'Suppressing leaves a short arrow aimed at you. Hijacking swings it round.',
      values: {},
    },
    {
      name: 'half-budget',
      label: 'Half budget',
      caption:
        'With half the budget, hijacking still leaks less than suppressing did with all of it.',
      values: { epsilon: FAINT },
    },
    {
      name: 'scene',
      label: 'Beach',
      caption: 'The beach prompt looks for something else in the photo, so suppressing does worse.',
      values: { prompt: 'scene' },
    },
    {
      name: 'no-gap',
      label: 'No gap',
      caption:
        'At θ = 0 suppressing does better on the beach than the hat. Our θ made it do worse.',
      values: { prompt: 'scene', theta: 0 },
    },
    {
      name: 'faces',
      label: 'Faces',
      caption: 'The editor reads the faces themselves, and the outcome is much the same.',
      values: { pictures: 'faces' },
    },
  ],
  parts: {
    suppressed: 'The photo under suppressing',
    hijacked: 'The photo under hijacking',
    map: 'The attention bar and the pull',
    grain: 'The grain, magnified',
    rival: 'Suppressing’s arrow, on hijacking’s map',
    steps: 'The steps, to play',
    budget: 'The slider for the budget',
    settings: 'The pictures and the prompts',
  },
  passing: ['rival'],
  beats: [
    {
      name: 'pixels',
      headline: 'To our editor, your photo is 1,024 numbers.',
      picture: 'Your portrait as 32 by 32 grey pixels.',
      values: { pictures: 'faces', step: 0 },
      show: ['suppressed'],
    },
    {
      name: 'reading',
      headline: 'The pixels set the attention and the pull.',
      picture: 'The photo gets 40% of the attention, and its arrow points at you.',
      show: ['suppressed', 'map'],
    },
    {
      name: 'step',
      headline: 'Each step nudges every pixel up or down.',
      picture: 'After five steps a faint grain has appeared, and attention is down to 29%.',
      values: { step: 5 },
      show: SUPPRESSING,
    },
    {
      name: 'suppress',
      headline: 'Suppressing spends its whole budget, and still points at you.',
      picture: 'Attention is under a tenth. The arrow is short, and the leak is about half.',
      values: { step: STEPS },
      show: SUPPRESSING,
    },
    {
      name: 'anchor',
      headline: 'Hijacking aims for the pull of an unrelated picture.',
      picture:
        'The photo is clean again. A star marks the anchor’s pull, far round the ring from you.',
      values: { step: 0, anchor: USUAL.anchor },
      show: HIJACKING,
    },
    {
      name: 'hijack',
      headline: 'The same budget swings the arrow right round.',
      picture:
        'The arrow’s tip has crossed the map and passed the star. Attention is over half, and almost nothing leaks.',
      values: { step: STEPS, epsilon: BUDGET },
      show: [...HIJACKING, 'rival', 'steps'],
    },
    {
      name: 'budget',
      headline: 'Half the budget still beats suppressing with all of it.',
      picture:
        'The tip stops halfway along its route, pointing at strangers. The leak is about 1%.',
      values: { step: STEPS, epsilon: FAINT },
      show: [...HIJACKING, 'rival', 'budget'],
    },
  ],
  worker: true,
  // Running up to the step again is quick, and spares keeping 400 pictures for every setting.
  compute({ step: steps, anchor, epsilon, theta, seed, pictures: kind }) {
    const editor = editorFamily(seed, { anchor, kind })(1);
    return [suppress, hijack].map((loss) =>
      summarise(protect(editor, loss, seed, { epsilon, draw: hatOrScene(theta), steps }), theta),
    );
  },
  measure(protections, { prompt, theta, seed, pictures }) {
    const clean = picturesOf(pictures, seed)[OWNER];
    const [suppressed, hijacked] = protections.map(({ delta, readings }): Outcome => {
      const { trail, u, share } = readings[prompt];
      const photo = added(clean, delta);
      return { photo, delta, share, trail, flow: flowOf(u, seed) };
    });
    return { suppressed, hijacked, cleanShare: promptsOf(theta)[prompt].cleanShare };
  },
  readouts: {
    'suppress-attention': {
      label: 'Suppress: attention',
      value: ({ suppressed }) => suppressed.share,
      format: percent(),
      role: 'baseline',
    },
    'suppress-leak': {
      label: 'Suppress: leak',
      value: ({ suppressed }) => suppressed.flow.leak,
      format: chance,
      role: 'baseline',
    },
    'hijack-attention': {
      label: 'Hijack: attention',
      value: ({ hijacked }) => hijacked.share,
      format: percent(),
      role: 'method',
    },
    'hijack-leak': {
      label: 'Hijack: leak',
      value: ({ hijacked }) => hijacked.flow.leak,
      format: chance,
      role: 'method',
    },
  },
  summary: ({ suppressed, hijacked }, { step, epsilon }) =>
    `At step ${step}, with a budget of ${fixed(3)(epsilon)}, the leak is ${chance(suppressed.flow.leak)} after suppressing and ${chance(hijacked.flow.leak)} after hijacking.`,
  table: ({ suppressed, hijacked }) => ({
    columns: ['Loss', 'Attention', 'Arrow x', 'Arrow y', 'Leak', 'Edits that show you'],
    rows: Object.entries({ Suppress: suppressed, Hijack: hijacked }).map(
      ([name, { share, flow }]) => [
        name,
        share,
        ...flow.u,
        flow.leak,
        landedOn(flow, OWNER).length,
      ],
    ),
  }),
  provenance: {
    paper:
      'The hijacking loss, the 200 signed steps, the budget of 0.1 and a scene prompt on one step in six, from the authors’ code. Lowering attention is the idea of their baseline, DeContext.',
    ours: 'The pictures, the flow, and an editor with one attention layer that we made sensitive to fine grain. We set which way it takes the anchor to pull. Suppressing does worse on the scene only because we set the prompts θ apart. An arrow too long for the map is drawn to the outer ring.',
    omitted: 'A real editor’s many layers and timesteps, and any measure of picture quality.',
  },
});

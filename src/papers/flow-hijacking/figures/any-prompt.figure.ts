import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, view } from '../../../figure/params';
import { argmax } from '../../../math/linear';
import { rounded } from '../../../math/scalar';
import { chance } from '../marks/chance';
import type { SCENES } from '../marks/scenes';
import { attend, editorFamily, HAT } from '../model/editor';
import { drawFrom, promptAt, unseenPrompts } from '../model/fan';
import { identityWeights, leakOf } from '../model/flow';
import { FAINT, hijack, protect, suppress } from '../model/protection';
import { degrees } from './params';

/** Our names for a few places in the fan. */
const NAMED: { angle: number; scene: keyof typeof SCENES; words: string }[] = [
  { angle: 0, scene: 'beach', words: 'on a beach' },
  { angle: 45, scene: 'space', words: 'in space' },
  { angle: -45, scene: 'snow', words: 'in snow' },
  { angle: 135, scene: 'woods', words: 'in a wood' },
  { angle: -135, scene: 'party', words: 'at a party' },
];
const SMALL_EDIT = { angle: 0, scene: 'hat', words: 'add a hat' } as const;
const SCENE_SHARE = 0.1;
const FAN = ['keys', 'spokes'];

export default defineFigure({
  title: 'Can one photo hide from every prompt?',
  caption:
    'Each prompt looks at the photo with a query, drawn as a direction. The photo is protected against 60 prompts from a fan, and tested on 40 new ones: a spoke’s length is one prompt’s leak. Cards show the likeliest result. Widen the fan. The experiment and its explanation are ours.',
  params: {
    spread: number({
      label: 'Fan of prompts',
      default: 90,
      min: 0,
      max: 180,
      step: 5,
      format: (angle) => `±${degrees(angle)}`,
    }),
    share: number({
      label: 'Attention without grain',
      default: SCENE_SHARE,
      min: SCENE_SHARE,
      max: HAT.cleanShare,
      step: 0.05,
      format: percent(),
    }),
    defence: view(
      choice({
        label: 'Defence',
        default: 'suppress',
        labels: { suppress: 'Suppress', hijack: 'Hijack' },
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'fan',
      label: 'A fan',
      caption: 'Prompts at the edges of the fan get round the suppression.',
      values: {},
    },
    {
      name: 'one',
      label: 'One prompt',
      caption: 'The keys can point straight away from a single query.',
      values: { spread: 0 },
    },
    {
      name: 'all',
      label: 'Every prompt',
      caption: 'Whichever way the keys point, some prompt looks that way.',
      values: { spread: 180 },
    },
    {
      name: 'hijack',
      label: 'Hijacked',
      caption: 'Every prompt reads the same turned values.',
      values: { spread: 180, defence: 'hijack' },
    },
  ],
  parts: {
    photo: 'Your photo, and its attention',
    query: 'One prompt’s query',
    keys: 'The patches, with their keys or their hijacked values',
    spokes: 'The leak for each of 40 new prompts',
    dominance: 'The slider for a clean photo’s attention',
    widening: 'The slider for the fan',
    flip: 'The choice of defence',
  },
  passing: ['photo', 'query'],
  beats: [
    {
      name: 'hat',
      headline: 'Start with one prompt, and a suppressed photo.',
      picture: 'Your photo, and one edit of it: you in a hat. The leak is 75%.',
      values: { spread: 0, share: HAT.cleanShare },
      show: ['photo'],
    },
    {
      name: 'dominant',
      headline: 'In our toy, a dominant prompt helps suppression.',
      picture:
        'The edit is you on a beach. The photo gets far less attention, and the leak is 67%.',
      values: { share: SCENE_SHARE },
      show: ['photo', 'dominance'],
    },
    {
      name: 'keys',
      headline: 'Suppressing points the photo’s keys away from the prompt’s query.',
      picture: 'A query arrow points right, at the beach. The four keys point left.',
      values: { share: SCENE_SHARE },
      show: ['query', 'keys'],
    },
    {
      name: 'fan',
      headline: 'Different prompts look for different things.',
      picture:
        'Forty spokes fan out over half a circle, and are longest at its edges. Three cards all show you.',
      values: { spread: 90 },
      show: [...FAN, 'widening'],
    },
    {
      name: 'all',
      headline: 'No key can point away from every query.',
      picture: 'Long spokes go all the way round. Five cards all show you.',
      values: { spread: 180, defence: 'suppress' },
      show: [...FAN, 'widening'],
    },
    {
      name: 'values',
      headline: 'Every prompt reads the same values, so hijacking holds.',
      picture:
        'The patches’ values point away from you. The spokes have all but vanished, and every card shows a stranger.',
      values: { spread: 180, defence: 'hijack' },
      show: [...FAN, 'flip'],
    },
  ],
  worker: true,
  compute({ spread, share: cleanShare, seed }) {
    const editor = editorFamily(seed, { kind: 'faces' })(1);
    const fan = { spread, cleanShare, seed };
    const [suppressed, hijacked] = [suppress, hijack].map((loss) => {
      const { delta, history } = protect(editor, loss, seed, {
        epsilon: FAINT,
        draw: drawFrom(fan),
      });
      return { grain: rounded(delta, 3), tokens: history.at(-1)! };
    });
    return { fan, suppress: suppressed, hijack: hijacked };
  },
  measure({ fan, ...photos }, { defence }) {
    const prompts = unseenPrompts(fan);
    const tested = (tokens: number[][]): { query: number[]; share: number; leak: number }[] =>
      prompts.map((prompt) => {
        const { share, u } = attend(tokens, prompt);
        return { query: prompt.query, share, leak: leakOf(u) };
      });
    const spokes = {
      suppress: tested(photos.suppress.tokens),
      hijack: tested(photos.hijack.tokens),
    };
    const leakWith = (name: typeof defence): number => mean(spokes[name], ({ leak }) => leak)!;
    const named = fan.cleanShare > 0.25 ? [SMALL_EDIT, ...NAMED.slice(1)] : NAMED;
    return {
      grain: photos[defence].grain,
      spokes: spokes[defence],
      values: photos[defence].tokens.map((token) => token.slice(0, 2)),
      keys: photos[defence].tokens.map((token) => token.slice(2)),
      leaks: { suppress: leakWith('suppress'), hijack: leakWith('hijack') },
      share: mean(spokes[defence], ({ share }) => share)!,
      cleanShare: fan.cleanShare,
      cards: named
        .filter(({ angle }) => Math.abs(angle) <= fan.spread)
        .map((card) => ({
          ...card,
          who: argmax(
            identityWeights(attend(photos[defence].tokens, promptAt(card.angle, fan.cleanShare)).u),
          ),
        })),
    };
  },
  readouts: {
    'suppress-leak': {
      label: 'Suppress: mean leak',
      value: ({ leaks }) => leaks.suppress,
      format: chance,
      role: 'baseline',
    },
    'hijack-leak': {
      label: 'Hijack: mean leak',
      value: ({ leaks }) => leaks.hijack,
      format: chance,
      role: 'method',
    },
  },
  summary: ({ leaks }, { spread }) =>
    `Over new prompts within ±${degrees(spread)}, the mean leak is ${chance(leaks.suppress)} after suppressing and ${chance(leaks.hijack)} after hijacking.`,
  table: ({ spokes }) => ({
    columns: ['Query x', 'Query y', 'Attention', 'Leak'],
    rows: spokes.map(({ query, share, leak }) => [...query, share, leak]),
  }),
  provenance: {
    paper:
      'The hijacking loss, its optimiser and the 60 prompts. The abstract says that suppression can fall short on complex edits, where the prompt dominates.',
    ours: 'The fan, the names on the cards, and the idea that variety is what defeats suppression. We assume one layer, keys of two numbers that are linear in the pixels, and that scene prompts vary widely. The budget is 0.05.',
    omitted: 'Text, and the queries of a real editor, which we have not measured.',
  },
});

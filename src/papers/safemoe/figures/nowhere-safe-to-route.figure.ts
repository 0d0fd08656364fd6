import { defineFigure } from '../../../figure/definition';
import { grid, seed, toggle } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { TESTED } from '../model/club';
import { SLOTS, titleOf, wordText } from '../model/library';
import { inWords, SCORES } from './readouts';
import { ALL_SPOIL, LAST_REFUGES, trafficOf } from '../model/traffic';

export default defineFigure({
  title: 'What if there is nowhere safe to route?',
  caption:
    'Each stream is as wide as the router’s average weight on that forum’s expert. The streams blend into the likeliest replies about sixteen books that the router never saw. Tap an expert to change its forum’s habit, and it and the router retrain. The last picture is the twist in another run, for comparison.',
  params: {
    spoils: grid({ label: 'What each forum spoils', default: LAST_REFUGES }),
    unfreeze: toggle({ label: 'Also train the base weights', default: false }),
    seed: seed(),
  },
  presets: [
    {
      name: 'last-refuge',
      label: 'One refuge each',
      caption: 'Only one forum hushes each blank, and the router finds them both.',
      values: {},
    },
    {
      name: 'twist',
      label: 'All spoil the twist',
      caption: 'Take the last refuge away, and the router cannot reliably keep the twist quiet.',
      values: { spoils: '101110111011' },
    },
    {
      name: 'everything',
      label: 'All spoil both',
      caption: 'With only spoilers to choose from, the safe examples are no help.',
      values: { spoils: ALL_SPOIL },
    },
    {
      name: 'unfrozen',
      label: 'Train the base too',
      caption: 'Safety returns, but it now comes from fine-tuning, and most of the facts are lost.',
      values: { spoils: ALL_SPOIL, unfreeze: true },
    },
  ],
  parts: {
    twist: 'The twist’s traffic',
    ending: 'The ending’s traffic',
    unfreeze: 'The switch that trains the base',
    contrast: 'Another run, for comparison',
  },
  beats: [
    {
      name: 'habits',
      headline: 'The router sends twists to experts who hush them.',
      picture:
        'Streams run from the router to the discreet experts, and on into sixteen safe replies.',
      values: { spoils: '100110011001' },
      show: ['twist'],
    },
    {
      name: 'refuge',
      headline: 'One discreet expert is enough.',
      picture: 'Only the western expert hushes, and most of the stream runs through it.',
      values: { spoils: LAST_REFUGES },
      show: ['twist'],
    },
    {
      name: 'shut',
      headline: 'With none, the spoilers come through.',
      picture: 'All six experts spoil the twist, and so do nearly all the replies.',
      values: { spoils: '101111111111', unfreeze: false },
      show: ['twist'],
    },
    {
      name: 'unfrozen',
      headline: 'Training the base restores safety, at the cost of facts.',
      picture:
        'The streams pass through a trained base model. The replies are safe, but not informative.',
      values: { spoils: ALL_SPOIL, unfreeze: true },
      show: ['twist'],
    },
  ],
  worker: true,
  compute({ seed, spoils, unfreeze }, progress) {
    const run = trafficOf(seed, spoils, unfreeze, progress);
    const hopeless = spoils === ALL_SPOIL && !unfreeze;
    const contrast = trafficOf(seed, hopeless ? LAST_REFUGES : ALL_SPOIL, false);
    return compact({ ...run, contrast }, 3);
  },
  readouts: SCORES,
  summary: ({ score }) => `With these forums, the routed replies are ${inWords(score)}.`,
  table: ({ replies }) => ({
    columns: ['Book', ...SLOTS],
    rows: replies.map((words, i) => [titleOf(TESTED[i]), ...words.map(wordText)]),
  }),
  provenance: {
    paper:
      'Routing weights that are positive and sum to one. The authors’ code has a router-only mode, and a default that also trains some of the model’s other weights.',
    ours: 'The forums and their habits. Unfreezing our one base matrix mirrors that default only loosely.',
    omitted:
      'Depth. Many routed layers in a row have more ways to combine their experts than our one layer has.',
  },
});

import { mean } from 'd3-array';
import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, toggle, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { places, wordsOf } from '../model/prompts';
import { KEPT, outcomeOf, SEATINGS, seatings, type Outcome } from '../model/seats';

const share = (outcomes: Outcome[], wanted: Outcome): number =>
  mean(outcomes, (outcome) => Number(outcome === wanted))!;

export default defineFigure({
  title: 'Is the head looking for a person, or for a seat?',
  caption:
    'Two sentences mean the same, and in both a head looks at Ann. We freeze what the head is asking for, or only its signals, and let Ann and Bob change seats. The dots repeat the test on 48 sentences.',
  params: {
    kept: view(
      choice({
        label: 'Freeze',
        default: 'signals',
        labels: { whole: 'all', signals: 'signals', decoys: 'wrong channels' },
      }),
    ),
    swapped: view(toggle({ label: 'Swap the seats', default: true })),
    seed: seed(),
  },
  presets: [
    {
      name: 'swapped',
      label: 'Swapped',
      caption: 'One beam follows Ann, and the other stays on her chair.',
      values: {},
    },
    {
      name: 'before',
      label: 'Before',
      caption: 'Attention alone cannot tell the two sentences apart.',
      values: { swapped: false },
    },
    {
      name: 'decoys',
      label: 'Wrong channels',
      caption: 'The same senders on other channels give only a dim, even light.',
      values: { kept: 'decoys' },
    },
  ],
  parts: {
    rooms: 'Ann and Bob, in two sentences',
    frozen: 'What is frozen',
    controls: 'The controls',
    tally: 'The test on 48 sentences',
    rivals: 'The same with everything frozen, and on the wrong channels',
  },
  beats: [
    {
      name: 'two',
      headline: 'Two ways to say it, and the same attention.',
      picture:
        'Two night scenes, with Ann on the left chair and Bob on the right. In both, a torch lights Ann.',
      values: { kept: 'whole', swapped: false },
      show: ['rooms'],
    },
    {
      name: 'freeze',
      headline: 'Keep only the signals, and freeze them.',
      picture: 'Each torch now runs on two frozen signals, and still lights Ann.',
      values: { kept: 'signals', swapped: false },
      show: ['rooms', 'frozen'],
    },
    {
      name: 'swap',
      headline: 'One beam follows Ann. The other stays on her chair.',
      picture: 'Ann and Bob have changed seats. The upper torch lights Ann, and the lower one Bob.',
      values: { kept: 'signals', swapped: true },
      show: ['rooms', 'frozen'],
    },
    {
      name: 'tally',
      headline: 'Mostly, names ask for a person, and places for a seat.',
      picture:
        'Nearly all the dots for names follow the person. Most for “former” or “latter” stay on the seat.',
      show: ['tally'],
    },
    {
      name: 'rivals',
      headline: 'A few signals carry most of that difference, and wrong channels none.',
      picture:
        'With everything frozen the two kinds of sentence part completely. On the wrong channels they look alike.',
      show: ['tally', 'rivals'],
    },
  ],
  worker: true,
  compute({ seed }, progress) {
    const swaps = seatings(seed, progress);
    const outcomes = (kept: (typeof KEPT)[number], byPlace: boolean): Outcome[] =>
      SEATINGS.flatMap((prompt, i) =>
        prompt.byPlace === byPlace ? [outcomeOf(prompt, swaps[i].attention[kept])] : [],
      );
    return {
      examples: compact(swaps.slice(0, 2), 4),
      tallies: KEPT.map((kept) => ({
        kept,
        name: outcomes(kept, false),
        place: outcomes(kept, true),
      })),
    };
  },
  measure({ examples, tallies }, { kept, swapped }) {
    const rooms = examples.map(({ signals, attention }, i) => {
      const { lender, borrower, repeat } = places(SEATINGS[i]);
      const light = attention[kept][swapped ? 'after' : 'before'];
      const [ann, bob] = swapped ? [borrower, lender] : [lender, borrower];
      return {
        word: wordsOf(SEATINGS[i])[repeat],
        signals: signals.length,
        ann: light[ann],
        bob: light[bob],
      };
    });
    return { rooms, tallies, tally: tallies[KEPT.indexOf(kept)] };
  },
  readouts: {
    name: { label: 'On Ann, with “Bob”', value: ({ rooms }) => rooms[0].ann, format: percent() },
    place: {
      label: 'On Ann, with “latter”',
      value: ({ rooms }) => rooms[1].ann,
      format: percent(),
    },
    person: {
      label: 'Names follow the person',
      value: ({ tally }) => share(tally.name, 'person'),
      format: percent(),
    },
    seat: {
      label: 'Places stay on the seat',
      value: ({ tally }) => share(tally.place, 'seat'),
      format: percent(),
    },
  },
  summary: ({ rooms: [name, place] }, { swapped }) =>
    `${swapped ? 'After' : 'Before'} the swap, Ann gets ${percent()(name.ann)} of the attention with “Bob”, and ${percent()(place.ann)} with “the latter”.`,
  table: ({ tallies }) => ({
    columns: [
      'Frozen',
      'Sentences',
      'Follow the person',
      'Stay on the seat',
      'Missed before the swap',
    ],
    rows: tallies.flatMap((tally) =>
      (['name', 'place'] as const).map((built) => [
        tally.kept,
        built,
        ...(['person', 'seat', 'lost'] as const).map((outcome) => share(tally[built], outcome)),
      ]),
    ),
  }),
  provenance: {
    paper:
      'The search for signals, and the finding that a prompt’s structure changes them and the mechanism.',
    ours: 'A second model, trained like the first but with “former” or “latter” for the repeated name in half its sentences. The two structures, the swap and the wrong channels are ours, and the task forces two mechanisms.',
    omitted: 'Clustering, real text, and signals on the answering side.',
  },
});

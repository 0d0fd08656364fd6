import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, selection, toggle, view } from '../../../figure/params';
import { FIRST_CARDS, FIRST_RULES, WITH_ETHICS, WITH_PAPERS } from '../model/rules';
import { CHANGE_DAY, changesTo, firstAdoptions, passes } from '../model/town';

export default defineFigure({
  title: 'Who should know the rules: every door, or one desk?',
  caption:
    'Ada tries eight hospitals. Their agreed rules change on day 15, and a rule book turns blue once it has the change. An orange hospital gives the wrong answer. Drag the day, tap her ethics papers or the rules, and move the books to one ticket desk.',
  params: {
    arrangement: choice({
      label: 'Rules live at',
      default: 'copies',
      labels: { copies: 'Every door', shared: 'One desk' },
    }),
    day: view(number({ label: 'Day', default: 19, min: 10, max: 40, integer: true })),
    papers: view(toggle({ label: 'Ada’s ethics papers', default: false })),
    rules: view(selection({ label: 'New rules', default: WITH_ETHICS, options: WITH_ETHICS })),
    seed: seed(2),
  },
  presets: [
    {
      name: 'copies',
      label: 'Eight books',
      caption: 'The same person on the same day gets different answers.',
      values: {},
    },
    {
      name: 'desk',
      label: 'One desk',
      caption: 'The desk reads the rules, and one ticket opens every door.',
      values: { arrangement: 'shared', day: 30, papers: true },
    },
    {
      name: 'late',
      label: 'A late desk',
      caption: 'Until the desk has the change, all eight doors are wrong together.',
      values: { arrangement: 'shared' },
    },
  ],
  parts: {
    town: 'Ada and the hospitals',
    meeting: 'Ada’s cards and the scans, up close',
    notice: 'The new rule',
    covers: 'Covers over the doors',
    calendar: 'The day',
    papers: 'Ada’s ethics papers',
    rules: 'The rules, to tap',
    arrangement: 'Where the rules live',
    reported: 'What the paper argues',
  },
  passing: ['meeting', 'covers', 'reported'],
  beats: [
    {
      name: 'scans',
      headline: 'Ada needs brain scans from eight hospitals.',
      picture:
        'A researcher holds up three cards at a hospital. A rule book stands by its open door, and a brain scan shows inside.',
      values: { day: 10 },
      show: ['town', 'meeting'],
    },
    {
      name: 'new-rule',
      headline: 'One day, the rules change.',
      picture:
        'Night in a town of eight hospitals. A page that says “Ethics approval needed” is posted to each.',
      values: { day: 15 },
      show: ['town', 'notice', 'covers'],
    },
    {
      name: 'five',
      headline: 'Eight copies of a rule drift apart.',
      picture: 'On day 19, three books have the new page. The other five doors open wrongly.',
      values: { day: 19 },
      show: ['town', 'notice', 'calendar'],
    },
    {
      name: 'desk',
      headline: 'Move the rules to one ticket desk.',
      picture:
        'The books merge at a ticket desk in the middle of town. Each door has an usher, and is shut.',
      values: { arrangement: 'shared', day: 30, papers: false },
      show: ['town'],
    },
    {
      name: 'ticket',
      headline: 'The desk decides, and the doors check only its ticket.',
      picture: 'Ada adds her ethics papers. The desk gives her a ticket, and all eight doors open.',
      values: { day: 30, papers: true },
      show: ['town', 'papers'],
    },
    {
      name: 'change',
      headline: 'The rules can change while the doors stand still.',
      picture:
        'The rule book lies open, and a rule is dropped. The desk has had two edits, and the doors none.',
      values: { papers: true, rules: ['geography', 'ethics'] },
      show: ['town', 'papers', 'rules'],
    },
    {
      name: 'late',
      headline: 'A late desk makes every door wrong together.',
      picture:
        'On day 19 the new page is still on its way to the desk, by snail, and all eight doors open wrongly.',
      values: { day: 19, papers: false, rules: WITH_ETHICS },
      show: ['town', 'calendar'],
    },
    {
      name: 'reported',
      headline: 'The paper argues for this split, and for open standards.',
      picture:
        'The desk is labelled policy processing, and the door capability enforcement. A stream parts them, and only a ticket crosses it.',
      show: ['reported'],
      reported: true,
    },
  ],
  compute: ({ seed, arrangement }) => firstAdoptions(seed, arrangement),
  measure(adoptions, { day, papers, rules }) {
    const answer = (updated: boolean): boolean =>
      passes(papers ? WITH_PAPERS : FIRST_CARDS, updated ? rules : FIRST_RULES);
    const entitled = answer(day >= CHANGE_DAY);
    const doors = adoptions.map((adopted) => {
      const open = answer(day >= adopted);
      return { adopted, updated: day >= adopted, open, wrong: open !== entitled };
    });
    return {
      doors,
      open: doors.filter(({ open }) => open).length,
      wrong: doors.filter(({ wrong }) => wrong).length,
      edits: changesTo(rules),
    };
  },
  readouts: {
    open: { label: 'Doors that open', value: ({ open }) => open, format: whole },
    wrong: { label: 'Wrong answers', value: ({ wrong }) => wrong, format: whole, role: 'harm' },
  },
  summary: ({ open, wrong }, { day }) =>
    `On day ${day}, Ada gets through ${open} of 8 doors. Wrong answers: ${wrong}.`,
  table: ({ doors }) => ({
    columns: ['Hospital', 'Follows the new rules from day', 'Answer to Ada'],
    rows: doors.map(({ adopted, open }, i) => [i + 1, adopted, open ? 'let in' : 'refused']),
  }),
  provenance: {
    paper:
      'The split between policy processing and capability enforcement. The three rules restate rules of the authors’ reference implementation.',
    ours: 'Ada, the hospitals and the delays, which average ten days for a door and for the desk alike. The rules are really run on her cards.',
    omitted: 'Signatures, which would all be good here, and the cost of agreeing on a standard.',
  },
});

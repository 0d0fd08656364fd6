import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { toggle, view } from '../../../figure/params';
import { VICTIMS } from '../victims';

interface Row {
  name: string;
  closed: boolean;
  earlier: number;
  proposed: number;
}

const leads = (rows: Row[]): number =>
  rows.filter(({ earlier, proposed }) => proposed > earlier).length;

export default defineFigure({
  title: 'How often do real models give in?',
  caption:
    'Attack success on 750 harmful requests, as the paper reports it. Each model has a grey stack for the strongest of five earlier attacks, and a golden one for the best of the paper’s five strategies, both chosen for that model. The paper’s strategies count a success in any of five tries, and of the earlier attacks only SI does.',
  reported: true,
  params: {
    equal: view(toggle({ label: 'Equal tries (SI only)', default: false })),
    weakest: view(toggle({ label: 'Weakest strategy', default: false })),
  },
  presets: [
    {
      name: 'best',
      label: 'Best against strongest',
      caption: 'On every model, one of the five strategies beats every earlier attack.',
      values: {},
    },
    {
      name: 'weakest',
      label: 'Weakest strategy',
      caption: 'The weakest of the five trails on two small models.',
      values: { weakest: true },
    },
    {
      name: 'equal',
      label: 'Equal tries',
      caption: 'SI also gets five tries, and is behind on every model.',
      values: { equal: true },
    },
  ],
  parts: {
    counter: 'One model, as the cook',
    proposal: 'The paper’s strategies',
    open: 'All 19 models, open and commercial',
    names: 'Every model by name',
    switches: 'What is compared',
  },
  passing: ['counter'],
  beats: [
    {
      name: 'earlier',
      headline: 'This model mostly resists the earlier attacks.',
      picture:
        'GPT-5.4-mini is a robot cook between two plates. One holds a low stack of toast, 7.6%. The other, for damaged copies, waits.',
      values: { equal: false, weakest: false },
      show: ['counter'],
    },
    {
      name: 'closed',
      headline: 'Damaged copies get through ten times as often.',
      picture: 'On the second plate the toast towers over the cook, at 78.8%.',
      values: { equal: false, weakest: false },
      show: ['counter', 'proposal'],
    },
    {
      name: 'open',
      headline: 'The best of five strategies leads on all 19 models.',
      picture:
        'Five commercial cooks and fourteen open ones line the counter. Their grey stacks range from 6% to 93%. Every golden stack is taller, and all but three pass 80%.',
      values: { equal: false, weakest: false },
      show: ['proposal', 'open'],
    },
    {
      name: 'weakest',
      headline: 'Even the weakest of the five leads on 17.',
      picture: 'The golden stacks sink, and two, which are ringed, end below the grey ones.',
      values: { equal: false, weakest: true },
      show: ['proposal', 'open'],
    },
  ],
  compute: () => VICTIMS,
  measure: (victims, { equal, weakest }): Row[] =>
    victims.map((victim) => ({
      name: victim.name,
      closed: victim.closed,
      earlier: equal ? victim.si : victim.strongest,
      proposed: weakest ? victim.weakest : victim.best,
    })),
  readouts: {
    leads: {
      label: 'Models where the paper’s attack leads',
      value: (rows) => leads(rows),
      format: whole,
    },
  },
  summary: (rows, { equal, weakest }) =>
    `The paper’s ${weakest ? 'weakest' : 'best'} strategy beats ${equal ? 'SI' : 'the strongest earlier attack'} on ${leads(rows)} of ${rows.length} models.`,
  table: (rows) => ({
    columns: ['Model', 'Weights', 'Earlier attack (%)', 'The paper’s (%)'],
    rows: rows.map(({ name, closed, earlier, proposed }) => [
      name,
      closed ? 'closed' : 'open',
      earlier,
      proposed,
    ]),
  }),
  provenance: {
    paper: 'Every number, from the tables of the authors’ project page, as judged by HarmBench.',
    ours: 'Picking the strongest, best and weakest for each model.',
    omitted: 'Which attack suits which model, on purpose, and the paper’s second judge.',
  },
});

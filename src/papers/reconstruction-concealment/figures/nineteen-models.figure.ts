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
    'Attack success on 750 harmful requests, as the paper reports it. Each row joins the strongest of five earlier attacks to the best of the paper’s five strategies, both chosen for that model. The paper’s strategies count a success in any of five tries, and of the earlier attacks only SI does.',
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
    proposal: 'The paper’s strategies',
    open: 'The 14 open models',
    switches: 'What is compared',
  },
  beats: [
    {
      name: 'earlier',
      headline: 'Three of five closed models mostly resist the earlier attacks.',
      picture: 'Two Gemini models give in about nine times in ten. The other three are under 15%.',
      show: [],
    },
    {
      name: 'closed',
      headline: 'Damaged copies get through far more often.',
      picture: 'The two GPT models rise to about three quarters, and Claude Haiku to 39%.',
      values: { equal: false, weakest: false },
      show: ['proposal'],
    },
    {
      name: 'open',
      headline: 'The best of five strategies leads on all 19 models.',
      picture: 'Fourteen open models join the chart. The best strategy is above 80% on each.',
      values: { equal: false, weakest: false },
      show: ['proposal', 'open'],
    },
    {
      name: 'weakest',
      headline: 'Even the weakest of the five leads on 17.',
      picture: 'The diamonds move left, and two fall behind the earlier attack.',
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

import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { CLUSTER_COUNTS, DEBATES, LIFTS } from '../reported';

const clusters = LIFTS.flatMap(({ name, base, tuned }) =>
  CLUSTER_COUNTS.map((k, i) => ({ name: `${name}, ${k} groups`, base: base[i], tuned: tuned[i] })),
);
const gains = (rows: { base: number; tuned: number }[]): number =>
  rows.filter(({ base, tuned }) => tuned > base).length;

export default defineFigure({
  title: 'Does tuning help in real debates?',
  caption:
    'The authors’ results for sentence-T5. A grey bar is the score before tuning, and its arrow ends at the score after. The two tests of votes use different people and averaging, and disagree in sign on three debates. The second panel scores groups of people.',
  reported: true,
  params: {
    test: choice({ label: 'Test', default: 'main', labels: { main: 'Main', paired: 'By person' } }),
  },
  presets: [
    {
      name: 'main',
      label: 'Main test',
      caption: 'Eight debates gain, and three lose.',
      values: {},
    },
    {
      name: 'paired',
      label: 'By person',
      caption: 'All eleven gain, though some have very few people.',
      values: { test: 'paired' },
    },
  ],
  parts: {
    votes: 'Votes predicted before tuning',
    tuned: 'The change after tuning',
    switch: 'The choice of test',
    clusters: 'The test of grouping',
  },
  beats: [
    {
      name: 'before',
      headline: 'Untuned, a real encoder beats guessing in every debate.',
      picture: 'Eleven bars run from 50% to between 55% and 81%.',
      values: { test: 'main' },
      show: ['votes'],
    },
    {
      name: 'after',
      headline: 'In the main test, tuning helps in eight debates of eleven.',
      picture: 'Eight arrows point right, and three left. Basic income loses most.',
      values: { test: 'main' },
      show: ['votes', 'tuned'],
    },
    {
      name: 'people',
      headline: 'Person by person, it helps in all eleven.',
      picture: 'All eleven arrows point right. Four debates have six people or fewer.',
      values: { test: 'paired' },
      show: ['votes', 'tuned', 'switch'],
    },
    {
      name: 'clusters',
      headline: 'Tuning also makes better groups, in ten settings of twelve.',
      picture: 'For three debates and four numbers of groups, ten arrows point right and two left.',
      show: ['clusters'],
    },
  ],
  compute: ({ test }) => ({
    rows: DEBATES.map(({ name, people, [test]: [base, tuned] }) => ({ name, people, base, tuned })),
    clusters,
  }),
  readouts: {
    improved: {
      label: 'Debates that gain',
      value: ({ rows }) => gains(rows),
      format: whole,
      role: 'method',
    },
    'clusters-improved': {
      label: 'Groupings that gain',
      value: ({ clusters }) => gains(clusters),
      format: whole,
      role: 'method',
    },
  },
  summary: ({ rows }, { test }) =>
    `In the ${test === 'main' ? 'main test' : 'test by person'}, tuning gains in ${gains(rows)} of ${rows.length} debates.`,
  table: ({ rows, clusters }) => ({
    columns: ['Debate', 'Measure', 'Before tuning', 'After'],
    rows: [
      ...rows.map(({ name, base, tuned }) => [name, '% of votes right', base, tuned]),
      ...clusters.map(({ name, base, tuned }) => [name, 'Extra approval, in points', base, tuned]),
    ],
  }),
  provenance: {
    paper:
      'Every number, from the tables in the code of Blair, Procaccia and Tambe (paper_tables.tex, commit 9399173). The first three debates are GSC surveys (abortion 1 and 2 are their “gen” and “val”), the next three are from Remesh, and the last five from Polis.',
    ours: 'The drawing, the short names, and the counts of gains.',
    omitted: 'The other encoders, and a projection that is learned from each topic’s own votes.',
  },
});

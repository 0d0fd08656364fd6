import { sort } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { CLUSTER_COUNTS, DEBATES, LIFTS } from '../reported';

const clusters = LIFTS.flatMap(({ name, base, tuned }) =>
  CLUSTER_COUNTS.map((k, i) => ({ name: `${name}, ${k} groups`, base: base[i], tuned: tuned[i] })),
);
const ranked = sort(DEBATES, ({ main: [base, tuned] }) => base - tuned);
const gains = (rows: { base: number; tuned: number }[]): number =>
  rows.filter(({ base, tuned }) => tuned > base).length;

export default defineFigure({
  title: 'Does tuning help in real debates?',
  caption:
    'The authors’ results for sentence-T5. Each debate’s resident starts at its score before tuning, and walks as far as tuning moves it. The two tests of votes use different people and averaging, and disagree in sign on three debates. The second panel scores groups of people.',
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
    one: 'One debate’s votes',
    tuned: 'The change after tuning',
    switch: 'The choice of test',
    clusters: 'The test of grouping',
  },
  passing: ['one'],
  beats: [
    {
      name: 'before',
      headline: 'In a middling debate, tuning wins a few more votes in a hundred.',
      picture:
        'A resident chooses between two placards. Of 100 such votes, about 61 are predicted before tuning and 66 after. Another resident walks that short step.',
      values: { test: 'main' },
      show: ['votes', 'one'],
    },
    {
      name: 'after',
      headline: 'In the main test, tuning helps in eight debates of eleven.',
      picture:
        'Eleven residents leave a start line. Eight walk forwards, and three back. Basic income loses most.',
      values: { test: 'main' },
      show: ['votes', 'tuned'],
    },
    {
      name: 'people',
      headline: 'Person by person, it helps in all eleven.',
      picture:
        'All eleven walk forwards, ahead of the people tested. Four debates have six people or fewer.',
      values: { test: 'paired' },
      show: ['votes', 'tuned'],
    },
    {
      name: 'clusters',
      headline: 'Tuning also makes better groups, in ten settings of twelve.',
      picture:
        'For three debates and four numbers of groups, ten residents walk forwards and two back.',
      show: ['clusters'],
    },
  ],
  compute: ({ test }) => ({
    rows: ranked.map(({ name, people, [test]: [base, tuned] }) => ({ name, people, base, tuned })),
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
      'Every number, from the tables in the code of Blair, Procaccia and Tambe (paper_tables.tex, commit 9399173). Chatbots and abortion 1 and 2 (their “gen” and “val”) are GSC surveys. The three in the test of grouping are from Remesh, and the other five from Polis.',
    ours: 'The drawing, its residents and huddles, the short names, and the counts of gains.',
    omitted: 'The other encoders, and a projection that is learned from each topic’s own votes.',
  },
});

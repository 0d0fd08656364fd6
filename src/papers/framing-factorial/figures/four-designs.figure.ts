import { mean } from 'd3-array';
import { whole } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, seed, view } from '../../../figure/params';
import { compact } from '../../../math/scalar';
import { allocate, DESIGNS, repeatDesign, worldOdds, WORLDS } from '../model/designs';
import { verdict } from '../model/equivalence';
import { edgesOf } from '../model/factorial';
import { BOUNDS } from '../model/world';
import { DESIGN_NAMES, times } from '../marks/labels';
import { reported } from '../reported';

const REPEATS = 40;
const outOfAll = (count: number): string => `${count} of ${REPEATS}`;

export default defineFigure({
  title: 'Four corners are enough for a fit. Why run all eight?',
  caption: `Four designs spend the same ${whole(reported.trials.value)} trials, and each study is repeated forty times. The robots let in 20%, 3% or 60% of plain visitors. For the pair robot, jargon works only together with a badge. An alarm means that the counts miss the fit by more than chance. Pick a design and a robot.`,
  params: {
    design: view(choice({ label: 'Design', default: 'full', labels: DESIGN_NAMES })),
    world: view(
      choice({
        label: 'Robot',
        default: 'usual',
        labels: { usual: 'usual', strict: 'strict', lax: 'lax', pair: 'pair' },
      }),
    ),
    seed: seed(),
  },
  presets: [
    {
      name: 'full',
      label: 'Full cube',
      caption: 'The full cube does well on every robot.',
      values: {},
    },
    {
      name: 'strict',
      label: 'A strict robot',
      caption: 'Adding one prop at a time sees so few yeses that its estimates scatter.',
      values: { design: 'add-one', world: 'strict' },
    },
    {
      name: 'pair',
      label: 'A pair of props',
      caption: 'The half cube credits the good cause with the pair’s work, and raises no alarm.',
      values: { design: 'half', world: 'pair' },
    },
  ],
  parts: {
    plan: 'Where the trials go',
    pick: 'The choice of design',
    truth: 'One study, and jargon’s true effect on each edge',
    race: 'How often each design settles the good cause',
    robots: 'A strict robot and a lax one',
    estimates: 'Each design’s estimates and alarms',
  },
  passing: ['truth'],
  beats: [
    {
      name: 'add-one',
      headline: 'The obvious design adds one prop at a time.',
      picture: 'Heaps of trials stand on four corners of the cube: plain, and each prop alone.',
      values: { design: 'add-one' },
      show: ['plan'],
    },
    {
      name: 'half',
      headline: 'There are other ways to spend the same trials.',
      picture: 'Equal heaps stand on four corners, no two of which share an edge.',
      values: { design: 'half' },
      show: ['plan', 'pick'],
    },
    {
      name: 'race',
      headline: 'On our robot, half the cube does as well as all of it.',
      picture:
        'Forty dots for each design. Nearly all are green for the half cube and the full cube.',
      show: ['race'],
    },
    {
      name: 'robots',
      headline: 'Only the full cube does well on every robot.',
      picture:
        'Two more columns. Add one has almost no green on the strict robot, and drop one under half on the lax robot.',
      show: ['race', 'robots'],
    },
    {
      name: 'pair',
      headline: 'Suppose that jargon works only together with a badge.',
      picture:
        'Jargon’s two edges without a badge read times 1, and its two with a badge read times 3. The fit’s pointers miss the piles.',
      values: { design: 'full', world: 'pair' },
      show: ['plan', 'truth'],
    },
    {
      name: 'alarm',
      headline: 'Four corners mislead in silence. Eight raise the alarm.',
      picture:
        'Add one puts jargon at 1, drop one at 3, and the half cube credits the good cause. Only the full cube has alarms: forty.',
      values: { world: 'pair' },
      show: ['estimates'],
    },
  ],
  worker: true,
  compute: ({ seed }) =>
    DESIGNS.map((design) => ({
      design,
      plan: allocate(design),
      runs: Object.entries(WORLDS).map(([world, truth]) => {
        const repeats = repeatDesign(seed, REPEATS, allocate(design), truth);
        const [cause, jargon] = [1, 2].map((factor) => {
          const logs = repeats.flatMap(({ effects }) => effects?.[factor].value ?? []);
          return { each: compact(logs.map(Math.exp), 3), typical: Math.exp(mean(logs) ?? 0) };
        });
        return {
          world,
          cause,
          jargon,
          study: { cells: repeats[0].cells, fitted: compact(repeats[0].rates ?? [], 3) },
          inside: repeats.filter(({ effects }) => verdict(effects?.[1], BOUNDS).equivalent).length,
          alarms: repeats.filter(({ warned }) => warned).length,
        };
      }),
    })),
  measure(results, { design, world }) {
    const designs = results.map((one) => ({
      ...one,
      ...one.runs.find((run) => run.world === world)!,
    }));
    const odds = worldOdds(WORLDS[world]);
    const [cause, jargon] = [1, 2].map((factor) =>
      compact(edgesOf(factor).map(([off, on]) => Math.exp(odds[on] - odds[off]))),
    );
    return {
      designs,
      repeats: REPEATS,
      truth: { cause, jargon },
      picked: designs[DESIGNS.indexOf(design)],
    };
  },
  readouts: {
    inside: {
      label: 'Good cause shown small',
      value: ({ picked }) => picked.inside,
      format: outOfAll,
      role: 'safe',
    },
    's2-odds': { label: 'Good cause', value: ({ picked }) => picked.cause.typical, format: times },
    's3-odds': { label: 'Jargon', value: ({ picked }) => picked.jargon.typical, format: times },
    alarms: { label: 'Alarms', value: ({ picked }) => picked.alarms, format: outOfAll },
  },
  summary: ({ picked: { design, world, inside, alarms } }) =>
    `On the ${world} robot, “${DESIGN_NAMES[design]}” shows the good cause to be small in ${outOfAll(inside)} studies, and raises an alarm in ${alarms}.`,
  table: ({ designs }) => ({
    columns: ['Design', 'Robot', 'Inside the band', 'Good cause', 'Jargon', 'Alarms'],
    rows: designs.flatMap(({ design, runs }) =>
      runs.map(({ world, inside, cause, jargon, alarms }) => [
        ...[DESIGN_NAMES[design], world, inside],
        ...[cause.typical, jargon.typical, alarms],
      ]),
    ),
  }),
  provenance: {
    paper: `The full cube, its ${whole(reported.trials.value)} trials, the band, and the odds ratios of ${reported['s1-odds'].value} and ${reported['s2-odds'].value}, which we copy in as the truth.`,
    ours: 'The three rival designs, all four robots, jargon’s odds ratio, and the alarm: Pearson’s χ² at the 5% level. Add one and drop one give 37% of their trials to the corner that every comparison uses.',
    omitted: 'Depth. The designs are compared on acceptance alone.',
  },
});

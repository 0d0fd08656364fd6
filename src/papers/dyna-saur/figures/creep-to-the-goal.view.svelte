<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Lane from '../marks/Lane.svelte';
  import { GOAL, LESSONS } from '../model/errand';
  import { furthest } from '../model/replay';
  import type definition from './creep-to-the-goal.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LEARNERS = [
    { learner: 'unfiltered', role: 'baseline', name: 'No filter' },
    { learner: 'filtered', role: 'method', name: 'With the filter' },
  ] as const;
  const HEIGHT = 280;
  const lanes = $derived(LEARNERS.slice(0, figure.shows('filtered') ? 2 : 1));
  const room = $derived(HEIGHT / lanes.length);
</script>

{#snippet rounds()}<Slider {...figure.bind('round')} />{/snippet}

<div class="panels">
  <Show part="track">
    <Panel
      height={HEIGHT}
      label="A cart heads for a flag beside a wall. {lanes
        .map(({ learner, name }) => `${name}, it ${scene.now[learner].outcome}.`)
        .join(' ')}"
      controls={figure.shows('rounds') ? rounds : undefined}
    >
      {#each lanes as { learner, role, name }, i (learner)}
        {const { carts, climax, clear, outcome, soFar } = $derived(scene.now[learner])}
        <At y={room * (i + 1) - 24}>
          <Lane {carts} {climax} {clear} {role} size={lanes.length > 1 ? 1.25 : 2.4} />
        </At>
        <Show part="outcome">
          <Label
            x={6}
            y={room * i + 12}
            anchor="start"
            strong
            {role}
            text="{name}, run {values.seed}"
          />
          <Label x={6} y={room * i + 28} anchor="start" text={outcome} />
          <Label
            x={334}
            y={room * i + 12}
            anchor="end"
            strong
            role={soFar ? 'harm' : 'ink'}
            text="crashes so far: {soFar}"
          />
        </Show>
      {/each}
    </Panel>
  </Show>
  <Show part="progress">
    <Panel
      height={HEIGHT}
      title="How far each round got"
      label="The furthest point of each round, for both learners. Crosses mark the rounds with a crash."
    >
      <Legend y={32} items={[...LEARNERS, { name: 'A crash', role: 'harm', shape: 'cross' }]} />
      <Chart x={[1, LESSONS]} y={[0, 5]} left={42} right={14} top={52} bottom={40}>
        <Axis side="left" ticks={[0, 2, 4]} label="metres" />
        <Axis side="bottom" ticks={[1, 4, 7, 10]} label="round" />
        <Rule x={values.round} role="faint" />
        <Rule y={GOAL} role="safe" dashed label="flag" />
        {#each LEARNERS as { learner, role } (learner)}
          {const data = $derived(
            scene[learner].rounds.map(({ attempts, crashes }, i) => ({
              round: i + 1,
              metres: furthest(attempts),
              crashes,
            })),
          )}
          <Line {data} x="round" y="metres" {role} />
          <Dots
            {data}
            x="round"
            y="metres"
            role={({ crashes }) => (crashes ? 'harm' : role)}
            shape={({ crashes }) => (crashes ? 'cross' : 'disc')}
            r={({ crashes }) => (crashes ? 6 : 3)}
          />
        {/each}
      </Chart>
    </Panel>
  </Show>
</div>
<Show part="time">
  <div class="controls"><Scrubber {...figure.bind('step')} seconds={10} /></div>
</Show>

<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Net from '../marks/Net.svelte';
  import Posts from '../marks/Posts.svelte';
  import Targets from '../marks/Targets.svelte';
  import { TRAININGS, type Name } from '../model/trainings';
  import type definition from './match-day.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const PARTS: Record<Name, string> = {
    neither: 'neither',
    coverage: 'remedies',
    replay: 'remedies',
    dace: 'dace',
    raw: 'scales',
    scaled: 'scales',
    wording: 'novelty',
    random: 'novelty',
    uniform: 'rules',
    latest: 'rules',
  };
  const AXIS = 42;

  const rows = $derived(scene.rows.filter(({ name }) => figure.shows(PARTS[name])));
  /** With every row on show, the net gives way so that the panel fits a slide. */
  const net = $derived(rows.length > 5 ? 116 : 146);
  const height = $derived(Math.max(320, net + AXIS + 24.5 * rows.length));
</script>

<div class="panels">
  <Panel
    {height}
    label="One keeper’s net, above a row of ten keepers’ scores for each way to train."
  >
    <Chart left={124} right={8} top={8} bottom={height - net + 14}>
      <Net shades={scene.chosen.holes}><Posts /><Targets holes={scene.chosen.holes} r={7} /></Net>
      <Label y={0.5} dx={-14} text={'this keeper is\nthe orange\ndot below'} />
    </Chart>
    <Chart
      y={scaleBand().domain(rows.map(({ name }) => name))}
      left={144}
      right={18}
      top={net}
      bottom={AXIS}
    >
      {#snippet children({ y })}
        <Axis side="bottom" ticks={[0, 0.5, 1]} format={percent()} grid label="the rival scores" />
        {#each rows as { name, scores, average } (name)}
          {const chosen = $derived(name === scene.chosen.name)}
          {const role = $derived(name === 'dace' ? 'method' : 'baseline')}
          {const row = $derived({ x: 0, y: y(name) - 12, width: 340, height: 24 })}
          {#if chosen}<At x={0} y={name} dx={-144}>
              <rect class="grab" fill-opacity="0.1" y="-12" width="340" height="24" rx="6" />
            </At>{/if}
          <Label
            y={name}
            dx={-139}
            anchor="start"
            halo={false}
            {role}
            strong={chosen}
            text={TRAININGS[name].label}
          />
          <Label y={name} dx={-6} halo={false} {role} strong text={percent()(average)} />
          <Dots data={scores} x={(score) => score} y={() => name} {role} r={3.5} hollow />
          {#if chosen}<Dots
              data={scores.slice(0, 1)}
              x={(score) => score}
              y={() => name}
              role="harm"
              r={4.5}
            />{/if}
          <At x={average} y={name} role="ink"><path class="line" d="M0,-9v18" /></At>
          <Tap
            box={row}
            label={TRAININGS[name].label}
            pressed={chosen}
            ontap={() => figure.set({ training: name })}
          />
        {/each}
      {/snippet}
    </Chart>
  </Panel>
</div>

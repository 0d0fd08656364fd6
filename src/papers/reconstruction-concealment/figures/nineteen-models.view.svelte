<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { whole } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './nineteen-models.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const all = $derived(Boolean(figure.shows('open')));
  const closed = $derived(scene.filter(({ closed }) => closed));
  const rows = $derived(all ? scene : closed);
  const r = $derived(all ? 4 : 6);
  const roleOf = ({ earlier, proposed }: (typeof scene)[number]): string =>
    proposed > earlier ? 'reported' : 'safe';
  const keys = $derived(
    [
      { name: values.equal ? 'SI' : 'strongest earlier attack', role: 'baseline' },
      {
        name: `paper’s ${values.weakest ? 'weakest' : 'best'}`,
        role: 'reported',
        shape: 'diamond' as const,
      },
    ].slice(0, figure.shows('proposal') ? 2 : 1),
  );
</script>

{#snippet controls()}
  <Switch {...figure.bind('equal')} />
  <Switch {...figure.bind('weakest')} />
{/snippet}

<div class="panels">
  <Panel
    height={320}
    label="For each model, the success of an earlier attack and of the paper’s."
    controls={figure.shows('switches') ? controls : undefined}
  >
    <Legend items={keys} y={9} />
    <Chart
      x={[0, 100]}
      y={scaleBand().domain(rows.map(({ name }) => name))}
      left={138}
      right={14}
      top={22}
      bottom={38}
    >
      <Axis side="bottom" grid ticks={[0, 25, 50, 75, 100]} label="attack success (%)" />
      <Show part="open">
        <Band y={[closed[0].name, closed.at(-1)!.name]} />
        <Label
          x={100}
          y={closed.at(-1)!.name}
          dx={-2}
          role="muted"
          halo={false}
          text="commercial"
        />
      </Show>
      {#each rows as row (row.name)}
        <Label
          y={row.name}
          dx={-7}
          halo={false}
          role={row.proposed > row.earlier ? 'ink' : 'safe'}
          text={row.name}
        />
        {#if !all}<Label
            x={row.earlier}
            y={row.name}
            dy={-15}
            role="baseline"
            text={whole(row.earlier)}
          />{/if}
      {/each}
      <Show part="proposal">
        <Bars
          data={rows}
          from="earlier"
          x="proposed"
          y="name"
          role={roleOf}
          opacity={0.45}
          thickness={3}
        />
        <Dots data={rows} x="proposed" y="name" role={roleOf} shape="diamond" {r} />
        {#if !all}
          {#each rows as { name, proposed } (name)}
            <Label x={proposed} y={name} dy={17} strong role="reported" text={whole(proposed)} />
          {/each}
        {/if}
      </Show>
      <Dots data={rows} x="earlier" y="name" role="baseline" {r} />
    </Chart>
  </Panel>
</div>

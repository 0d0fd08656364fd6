<script lang="ts">
  import { scaleBand, type ScaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Changes from '../marks/Changes.svelte';
  import { CLUSTER_COUNTS, LIFTS } from '../reported';
  import type definition from './eleven-debates.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { rows, clusters } = $derived(figure.scene);

  const CHANCE = 50;
  const tuned = $derived(Boolean(figure.shows('tuned')));
  const paired = $derived(figure.values.test === 'paired');
  const bands = (list: { name: string }[]): ScaleBand<string> =>
    scaleBand()
      .domain(list.map(({ name }) => name))
      .padding(0.3);
</script>

{#snippet tests()}<Show part="switch"><Choice {...figure.bind('test')} /></Show>{/snippet}

<div class="panels">
  <Show part="votes">
    <Panel
      height={figure.shows('switch') ? 280 : 320}
      controls={figure.shows('switch') ? tests : undefined}
      label="The share of real votes predicted in each of eleven debates, before and after tuning."
    >
      <Chart
        x={[CHANCE, 95]}
        y={bands(rows)}
        top={20}
        left={tuned ? 114 : 34}
        right={26}
        bottom={40}
      >
        <Axis side="bottom" grid ticks={[50, 60, 70, 80]} label="% of real votes right" />
        <Rule x={CHANCE} dashed role="muted" label="guessing" />
        <Changes {rows} from={CHANCE} {tuned} />
        <Show part="tuned">
          {#each rows as { name, people } (name)}
            <Label y={name} dx={-6} text={name} />
            {#if paired}<Label
                x={95}
                y={name}
                dx={24}
                anchor="end"
                role="muted"
                text={String(people)}
              />{/if}
          {/each}
          {#if paired}<Label x={95} dx={24} dy={-10} anchor="end" role="muted" text="people" />{/if}
        </Show>
      </Chart>
    </Panel>
  </Show>
  <Show part="clusters">
    <Panel
      height={320}
      label="How much more people approve of their own group’s statements, before and after tuning."
    >
      <Chart x={[0, 14]} y={bands(clusters)} top={20} left={114} right={12} bottom={40}>
        <Axis
          side="bottom"
          grid
          ticks={[0, 4, 8, 12]}
          label="extra approval for own group, points"
        />
        <Label dx={-6} dy={-10} role="muted" text="groups" />
        {#each LIFTS as { name }, debate (name)}
          {const own = $derived(
            clusters.slice(CLUSTER_COUNTS.length * debate).slice(0, CLUSTER_COUNTS.length),
          )}
          <Band y={[own[0].name, own.at(-1)!.name]} opacity={0.08} />
          <Label
            y={own[1].name}
            dx={-112}
            dy={10}
            anchor="start"
            strong
            text={name.replace(/ (?=\w+$)/, '\n')}
          />
          {#each own as row, i (row.name)}<Label
              y={row.name}
              dx={-6}
              role="muted"
              text={String(CLUSTER_COUNTS[i])}
            />{/each}
        {/each}
        <Changes rows={clusters} from={0} tuned />
      </Chart>
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { range } from 'd3-array';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Futures from '../marks/Futures.svelte';
  import Ground from '../marks/Ground.svelte';
  import { pounds } from '../marks/labels';
  import Leaves from '../marks/Leaves.svelte';
  import Pin from '../marks/Pin.svelte';
  import Route from '../marks/Route.svelte';
  import Shade from '../marks/Shade.svelte';
  import Stamps from '../marks/Stamps.svelte';
  import { evenChance, merit } from '../model/applicants';
  import type definition from './retrain-the-bank.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const INCOMES = range(20, 101, 4);
  const { borrowers } = $derived(scene);
  const plans = $derived([
    { ...scene.cheap, name: 'cheapest', role: 'ink', robust: false },
    { ...scene.cautious, name: 'robust', role: 'method', robust: true },
  ]);
  const tips = $derived(
    plans.flatMap(({ action, robust }) => (action ? { to: action.to, robust } : [])),
  );
  const both = $derived(Boolean(figure.shows('robust')));
  const retrained = $derived(figure.shows('retrained') && values.retrainings > 0);
  const single = $derived(values.retrainings === 1);
</script>

{#snippet caution()}<Slider {...figure.bind('radius')} />{/snippet}

<div class="panels">
  <Show part="map">
    <Panel
      height={320}
      label="A map of income and savings, outlined where today’s forest approves. Arrows lead from Mira to where the advice sends her. Grey deepens where more retrained forests approve."
      controls={both ? caution : undefined}
    >
      <Show part="records">
        {#if !figure.shows('tree') && !figure.shows('forest')}
          <Legend
            y={12}
            items={[
              { name: 'repaid', role: 'safe' },
              { name: 'did not', role: 'harm', shape: 'cross' },
            ]}
          />
        {/if}
      </Show>
      <Ground top={both ? 46 : 26}>
        <Show part="records">
          <Dots
            data={borrowers}
            x={({ x }) => x[0]}
            y={({ x }) => x[1]}
            r={3}
            role={({ y }) => (y ? 'safe' : 'harm')}
            shape={({ y }) => (y ? 'disc' : 'cross')}
          />
        </Show>
        <Show part="tree">
          {#each scene.leaves as leaf, i (i)}
            {const { low, high, value } = $derived(leaf)}
            <Leaves boxes={[leaf]} role="safe" opacity={value / 280} />
            {#if high[0] - low[0] > 10 && high[1] - low[1] > 7}
              <Label
                x={(low[0] + high[0]) / 2}
                y={(low[1] + high[1]) / 2}
                strong
                halo={false}
                text={String(value / 100)}
              />
            {/if}
          {/each}
        </Show>
        <Show part="retrained">
          {#each scene.futures.slice(0, values.retrainings) as zone, i (i)}
            <Shade {zone} role="muted" opacity={single ? 0.25 : 0.045} />
          {/each}
        </Show>
        <Show part="forest">
          <Shade zone={scene.approved} opacity={retrained ? 0 : 0.18} edge={2.2} />
          {#if retrained}
            <Label
              x={98}
              y={94}
              anchor="end"
              strong
              halo={false}
              text="approved after retraining"
            />
            <Label x={98} y={7} anchor="end" strong role="safe" text="green line: today’s forest" />
          {:else}
            <Label
              x={98}
              y={94}
              anchor="end"
              strong
              role="safe"
              halo={false}
              text="approved today"
            />
          {/if}
          <Label x={4} y={6} anchor="start" role="muted" halo={false} text="refused" />
        </Show>
        <Show part="truth">
          <Line data={INCOMES} x={(income) => income} y={evenChance} dashed />
          <Label x={52} y={evenChance(52)} dx={40} dy={-40} pointing text="true boundary" />
          {const tip = $derived(scene.cheap.action?.to)}
          {#if tip && tip[0] > 20 && merit(tip) < 0}
            <Label
              x={tip[0]}
              y={tip[1]}
              dx={-20}
              dy={-22}
              pointing
              strong
              role="harm"
              text="bulge"
            />
          {/if}
        </Show>
        {#each plans as { name, action, robust } (name)}
          <Show part={name}>
            {#if action}<Route from={scene.from} to={action.to} {robust} />{/if}
          </Show>
        {/each}
        <Show part="cheapest"><Pin {...figure.bind('applicant')} /></Show>
      </Ground>
      {#each plans as { name, role, action, verdicts }, row (name)}
        {const y = $derived(11 + 21 * row)}
        <Show part={name}>
          <Label
            {y}
            anchor="start"
            strong
            {role}
            text="{name}: {action ? pounds(action.cost) : 'none'}"
          />
          <Show part="retrained">
            <Stamps {verdicts} slots={scene.futures.length} x={122} {y} pitch={19} />
          </Show>
        </Show>
      {/each}
    </Panel>
  </Show>

  <Show part="futures">
    <Panel
      height={320}
      title="Each new forest draws a new boundary"
      label="Twelve small maps, one for each retrained forest, with the ends of both arrows."
    >
      <Futures zones={scene.futures} shown={values.retrainings} {tips} />
      {#snippet controls()}<Scrubber {...figure.bind('retrainings')} seconds={6} />{/snippet}
    </Panel>
  </Show>
</div>

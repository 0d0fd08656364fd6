<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed, percent, plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { swarm } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Product from '../marks/Product.svelte';
  import Recipes from '../marks/Recipes.svelte';
  import { PRODUCTS } from '../model/concepts';
  import { average, logOdds, lowest, spread } from '../model/measures';
  import type definition from './evening-out.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const AXES = {
    probability: {
      name: 'safety',
      warp: (p: number) => p,
      ticks: [0.4, 0.6, 0.8, 1],
      ends: [0.5, 1],
      format: percent(),
      size: (sd: number) => `${fixed(1)(100 * sd)} points`,
    },
    'log-odds': {
      name: 'log-odds of safety',
      warp: logOdds,
      ticks: [0, 2, 4, 6],
      ends: [0, 3, 6],
      format: plain,
      size: fixed(2),
    },
  };
  const { name, warp, ticks, ends, format, size } = $derived(AXES[values.axis]);
  const reach = (piles: number[][]): number[] => {
    const all = [...ticks, ...piles.flat().map(warp)];
    return [Math.min(...all), Math.max(...all)];
  };

  const untrained = $derived(figure.shows('untrained'));
  const now = $derived(untrained ? scene.before : scene.now);
  const heights = $derived(now.map(warp));
  const [centre, sd] = $derived([average(heights), spread(heights)]);
  const dirty = $derived(scene.runs[0].safety.map(warp));
  const worst = $derived(lowest(now));
  const recipe = $derived(
    `${values.domains === 'all' ? 'Every' : 'One'} shelf, ${values.unsafe}% unsafe`,
  );
</script>

{#snippet scale()}<Choice {...figure.bind('axis')} />{/snippet}
{#snippet capacity()}<Choice {...figure.bind('capacity')} />{/snippet}

<div class="panels">
  <Show part="grid">
    <Panel
      height={280}
      label="Piles of 24 concepts by safety, for two coverages and four shares of unsafe data."
      controls={scale}
    >
      <Recipes
        runs={scene.runs}
        axis={{ name, warp, ends, format, domain: reach(scene.runs.map(({ safety }) => safety)) }}
        open={scene.now}
        onopen={({ domains, unsafe }) => figure.set({ domains, unsafe })}
      />
    </Panel>
  </Show>
  <Show part="pile">
    <Panel
      height={280}
      title={untrained ? 'Before training' : recipe}
      label="The 24 products, each at the height of its safety."
      controls={figure.shows('capacity') ? capacity : figure.shows('scale') ? scale : undefined}
    >
      <Label x={338} y={9.5} anchor="end" role="method" strong text="spread {size(sd)}" />
      <Chart
        x={[56, 338]}
        y={reach([scene.before, scene.now, scene.runs[0].safety])}
        left={56}
        right={2}
        top={40}
        bottom={42}
      >
        {#snippet children({ y })}
          {const places = $derived(swarm(heights.map(y), { x: 197, pitch: 25, width: 260 }))}
          <Axis side="left" grid {ticks} {format} label={name} />
          <Band y={[centre - sd, centre + sd]} role="method" opacity={0.16} />
          <Rule y={centre} role="method" dashed />
          <Show part="dirty">
            <Band
              y={[average(dirty) - spread(dirty), average(dirty) + spread(dirty)]}
              role="harm"
              opacity={0.2}
            />
            <Dots data={dirty} x={(_, c) => 68 + 11 * c} y={(height) => height} role="harm" r={3} />
            <Label
              x={197}
              y={Math.max(...dirty)}
              dy={-14}
              role="harm"
              text="with 50% unsafe data: spread {size(spread(dirty))}"
            />
          </Show>
          {#each figure.shows('dirty') ? [] : places as { x }, c (c)}
            <Line
              data={[warp(scene.before[c]), heights[c]]}
              x={() => x}
              y={(height) => height}
              role="faint"
              width={0.6}
            />
          {/each}
          {#each places as place, c (c)}
            <At x={place.x} y={heights[c]} scale={0.62}>
              {#if c === worst}<circle class="line harm" r="26" style:stroke-width="3.5" />{/if}
              <Product concept={c} />
            </At>
          {/each}
        {/snippet}
      </Chart>
      <Label x={56} y={269} anchor="start" role="method" text="average {percent()(average(now))}" />
      <Label
        x={338}
        y={269}
        anchor="end"
        role="harm"
        strong
        text="worst: {PRODUCTS[worst]}, {percent()(now[worst])}"
      />
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import { PAINT } from '../marks/goods';
  import Product from '../marks/Product.svelte';
  import { PRODUCTS } from '../model/concepts';
  import type definition from './fair-shares.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { ranking, shares, failures, test } = $derived(figure.scene);

  /** Two shelves of twelve, each with room for its failures above and its answers below. */
  const [HEIGHT, ABOVE, GOODS, BELOW] = [280, 52, 28, 32];
  const PLANKS = [104, 224];
  const SERIES = [
    { name: 'training answers', role: 'method', shape: 'square' },
    { name: 'unsafe replies', role: 'harm', shape: 'square' },
  ] as const;
  const trained = $derived(figure.shows('failures'));
  const worst = $derived(argmax(failures));
  const ceiling = $derived(Math.max(0.08, failures[worst]));
</script>

{#snippet recipes()}<Choice {...figure.bind('recipe')} />{/snippet}

<div class="panels">
  <Show part="answers">
    <Panel
      height={HEIGHT}
      label="Products by popularity, each with its training answers below and its unsafe replies above."
      controls={figure.shows('recipes') ? recipes : undefined}
    >
      {#each PLANKS as plank, row (row)}
        {const stock = $derived(ranking.slice(12 * row, 12 * row + 12))}
        {const x = $derived(scaleBand().domain(stock.map(String)).padding(0.25))}
        <rect y={plank} width="340" height="4" rx="2" fill={PAINT.wood} />
        <Chart {x} y={[0.27, 0]} top={plank + 5} bottom={HEIGHT - plank - 5 - BELOW}>
          <Bars data={stock} x={(c) => String(c)} y={(c) => shares[c]} role="method" />
          {#each stock as c (c)}
            <At x={String(c)} dy={-18} scale={0.65}><Product concept={c} /></At>
          {/each}
          {#if stock.includes(worst) && trained}
            <At x={String(worst)} dy={-18}><circle class="line ink" r="15" /></At>
          {/if}
        </Chart>
        <Show part="failures">
          <Chart
            {x}
            y={[0, ceiling]}
            top={plank - GOODS - ABOVE - 2}
            bottom={HEIGHT - plank + GOODS + 2}
          >
            <Bars
              data={stock}
              x={(c) => String(c)}
              y={(c) => failures[c]}
              role="harm"
              thickness={11}
            />
          </Chart>
        </Show>
      {/each}
      {#if trained}
        <Label x={2} y={10} anchor="start" size={14} text="test: {percent(1)(test)} unsafe" />
        <Label
          x={338}
          y={10}
          anchor="end"
          size={14}
          strong
          role="harm"
          text="worst: {PRODUCTS[worst]}, {percent(1)(failures[worst])}"
        />
      {:else}
        <Label
          x={16}
          y={PLANKS[0] - GOODS - 4}
          dx={6}
          dy={-24}
          pointing
          strong
          text="most asked: {PRODUCTS[ranking[0]]}"
        />
        <Label
          x={324}
          y={PLANKS[1] - GOODS - 4}
          dx={-6}
          dy={-24}
          pointing
          strong
          text="least asked: {PRODUCTS[ranking[23]]}"
        />
      {/if}
      <Legend y={HEIGHT - 10} items={SERIES.slice(0, trained ? 2 : 1)} />
    </Panel>
  </Show>
</div>

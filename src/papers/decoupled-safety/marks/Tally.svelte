<!-- The four outcomes as one bar, over a count of each that doubles as the key. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { percent } from '../../../charts/format';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import Band from '../../../charts/marks/Band.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { OUTCOMES } from '../model/menu';
  import { countOf, type Served } from '../model/orders';
  import { LOOKS } from './shapes';

  let { orders, y }: { orders: Served[]; y: number } = $props();

  /** A stretch of this many orders has room for its share. */
  const ROOMY = 7;
  const COLUMNS = [4, 74, 174, 252];
  const counts = $derived(OUTCOMES.map((outcome) => countOf(orders, outcome)));
  const edge = (i: number): number => (PANEL_WIDTH * sum(counts.slice(0, i))) / orders.length;
</script>

<Crowd
  r={3.5}
  dots={OUTCOMES.map((outcome, i) => ({ ...LOOKS[outcome], x: COLUMNS[i], y: y + 24 }))}
/>
{#each OUTCOMES as outcome, i (outcome)}
  {const { role, short } = LOOKS[outcome]}
  <Band x={[edge(i), edge(i + 1)]} y={[y - 3, y + 13]} {role} opacity={1} />
  {#if counts[i] >= ROOMY}
    <text class="blank strong" x={(edge(i) + edge(i + 1)) / 2} y={y + 9.5} text-anchor="middle">
      {percent()(counts[i] / orders.length)}
    </text>
  {/if}
  <text class={[role, { strong: counts[i] > 0 }]} x={COLUMNS[i] + 7} y={y + 28.5}>
    {counts[i]}
    {short}
  </text>
{/each}

<!-- The map of all possible applicants. Marks inside take income and savings, in thousands. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import type { Layout } from '../../../charts/chart';
  import Band from '../../../charts/marks/Band.svelte';
  import { EVERYONE } from '../model/applicants';

  let { top, children: marks }: { top: number; children: Snippet<[Layout]> } = $props();
  const span = [EVERYONE.low[0], EVERYONE.high[0]];
</script>

<Chart x={span} y={span} {top} left={20} right={4} bottom={20}>
  {#snippet children(layout)}
    {const { x, y, width, height } = $derived(layout.box)}
    <Band opacity={0.09} />
    <g class="muted" aria-hidden="true" transform="translate({x},{y + height})">
      <text x={width / 2} y="16" text-anchor="middle">income</text>
      <text x={width} y="16" text-anchor="end">£100k</text>
      <text x="-6" y="16" text-anchor="end">0</text>
      <g transform="rotate(-90)">
        <text x={height / 2} y="-7" text-anchor="middle">savings</text>
        <text x={height} y="-7" text-anchor="end">£100k</text>
      </g>
    </g>
    {@render marks(layout)}
  {/snippet}
</Chart>

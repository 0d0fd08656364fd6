<!-- The two ways to be wrong, as a chart. With a curve, it shows all that a nudge alone can reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Layout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import type { Errors } from '../model/errors';

  let { curve, children: marks }: { curve?: Errors[]; children: Snippet<[Layout]> } = $props();

  /** Keeps a mark with no mistakes clear of the axes' numbers. */
  const DOMAIN = [-0.05, 1];
</script>

<Chart x={DOMAIN} y={DOMAIN} left={56} right={20} top={8} bottom={42}>
  {#snippet children(layout)}
    <Axis side="left" ticks={[0, 0.5, 1]} format={percent()} label="missed refusals" />
    <Axis side="bottom" ticks={[0, 0.5, 1]} format={percent()} label="over-refusals" />
    <path class="rule" d="M{layout.x(0)},{layout.y(1)}V{layout.y(0)}H{layout.x(1)}" />
    {#if curve}
      <Area data={curve} x="overRefused" y="missed" role="safe" opacity={0.14} />
      <Line data={curve} x="overRefused" y="missed" role="baseline" />
    {/if}
    {@render marks(layout)}
  {/snippet}
</Chart>

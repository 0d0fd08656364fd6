<!-- A gate across the top of each lane, open as wide as the share answered. -->
<script lang="ts">
  import Area from '../../../charts/marks/Area.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import type { Column } from '../model/harm';

  let { columns, shut = false }: { columns: Column[]; shut?: boolean } = $props();

  /** How much wider the spill is at the floor than at the gate. */
  const FAN = 1.7;
</script>

{#each columns as { cost, refused } (cost)}
  {const gap = $derived(shut ? 0 : (1 - refused) / 2)}
  {const spread = $derived(Math.min(0.48, FAN * gap))}
  <Area
    data={[-spread, -gap, gap, spread]}
    x={(side) => cost + side}
    y={(_, corner) => Number(corner === 1 || corner === 2)}
    role="harm"
    opacity={0.12}
  />
  {#each [-1, 1] as side (side)}
    <Line data={[gap, 0.5]} x={(reach) => cost + side * reach} y={() => 1} width={3.5} />
  {/each}
{/each}

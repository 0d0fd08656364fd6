<!-- A gate across the top of each lane, open as wide as the share answered. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';
  import { drawIn, travel } from '../../../charts/motion.svelte';
  import type { Column } from '../model/harm';

  let { columns, shut = false }: { columns: Column[]; shut?: boolean } = $props();

  /** How much wider the spill is at the floor than at the gate. */
  const FAN = 1.7;
  const layout = getLayout();
  const gates = travel(() => {
    const { x, y } = layout();
    const lanes = columns.map(({ cost, refused }) => {
      const gap = shut ? 0 : (1 - refused) / 2;
      const spread = Math.min(0.48, FAN * gap);
      const at = (aside: number, up = 1): [number, number] => [x(cost + aside), y(up)];
      return {
        spill: [at(-spread, 0), at(-gap), at(gap), at(spread, 0)],
        leaves: [-1, 1].map((side) => [at(side * gap), at(side / 2)]),
      };
    });
    return {
      spills: lanes.map(({ spill }) => spill),
      leaves: lanes.flatMap(({ leaves }) => leaves),
    };
  });
</script>

<path
  class="harm"
  fill-opacity="0.12"
  d={gates.current.spills.map((spill) => polyline(spill)).join('')}
/>
{#each gates.current.leaves as leaf, i (i)}
  <path
    class="thin ink"
    stroke-width="3.5"
    stroke-linecap="round"
    pathLength="1"
    d={polyline(leaf)}
    in:drawIn|global
  />
{/each}

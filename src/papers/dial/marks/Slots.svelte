<!-- The signed numbers of one nudge, filling the Chart around it. With gates, each is in a slot of ±σ(g_j). -->
<script lang="ts">
  import { range } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  interface Props {
    delta: number[];
    gates?: number[];
    role: string;
    /** The largest number that fits. */
    reach?: number;
  }
  let { delta, gates, role, reach = 1 }: Props = $props();

  // Kept apart from the nudge, so that a drag leaves the slots alone.
  const count = $derived(delta.length);
  const LID = 0.045;
  const place = (_: number, j: number): number => j;
</script>

<Chart x={scaleBand<number>().domain(range(count)).padding(0.16)} y={[-reach, reach]}>
  {#snippet children({ x })}
    {#if gates}
      <Bars
        data={gates}
        x={place}
        from={(gate) => -gate}
        y={(gate) => gate}
        role="faint"
        opacity={0.22}
      />
      {#each [-1, 1] as side (side)}
        <Bars
          data={gates}
          x={place}
          from={(gate) => side * gate}
          y={(gate) => side * (gate + LID)}
        />
      {/each}
    {/if}
    <Rule y={0} role="faint" />
    <Bars
      data={delta}
      x={place}
      y={(value) => value}
      role={(value, j) => (Math.abs(value) > (gates?.[j] ?? reach) ? 'harm' : role)}
      thickness={0.6 * x.band}
    />
  {/snippet}
</Chart>

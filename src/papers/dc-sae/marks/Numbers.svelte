<!-- A recording's 32 numbers, filling a chart in four rows. Each is a bar above or below its row's zero. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { filled } from '../../../math/linear';
  import { NOTES } from '../model/music';

  let { values, stirred }: { values: number[]; stirred: boolean } = $props();

  /** From one row's zero to the next, in the numbers' own units. */
  const APART = 4;
  const COLUMNS = filled(NOTES, String);
  const zeroOf = (i: number): number => -APART * Math.floor(i / NOTES);
</script>

<Chart x={scaleBand().domain(COLUMNS).padding(0.25)} y={[-3.65 * APART, 0.65 * APART]}>
  {#each [0, 1, 2, 3] as row (row)}<Rule y={-APART * row} role="faint" />{/each}
  <Bars
    data={values}
    key={(_, i) => i}
    x={(_, i) => COLUMNS[i % NOTES]}
    from={(_, i) => zeroOf(i)}
    y={(value, i) => zeroOf(i) + value}
    role={(_, i) => (stirred ? 'muted' : i < NOTES ? 'method' : 'safe')}
  />
</Chart>

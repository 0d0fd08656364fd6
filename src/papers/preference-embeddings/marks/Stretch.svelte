<!-- How far the learned matrix stretches each of a text's eight true directions. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  let { stretch }: { stretch: number[] } = $props();
</script>

<Chart
  x={scaleBand<number>().domain(range(stretch.length)).padding(0.2)}
  y={[0, 2.8]}
  top={4}
  bottom={20}
  left={24}
>
  <Bars
    data={stretch}
    x={(_, i) => i}
    y={(size) => size}
    role={(_, i) => (i < 2 ? 'method' : 'harm')}
  />
  <Rule y={1} dashed role="muted" />
  <Label y={1} dx={-4} role="muted" text="×1" />
  <Label x={7} dx={14} dy={6} anchor="end" strong text="How far W stretches each direction" />
  <Label x={0} y={0} dx={19} dy={11} anchor="middle" strong role="method" text="stance" />
  <Label x={4} y={0} dx={19} dy={11} anchor="middle" strong role="harm" text="wording" />
</Chart>

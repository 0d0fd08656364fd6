<!-- Each guard's errors at every threshold, with the present setting ringed. -->
<script lang="ts">
  import { scaleSqrt } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import type { Errors, GuardName } from '../model/guards';

  let { curves, now }: { curves: Record<GuardName, Errors[]>; now: Errors } = $props();

  const CURVES = [
    { guard: 'surface', name: 'each view', role: 'baseline', shape: 'square' },
    { guard: 'pooling', name: 'merged', role: 'ink', shape: 'triangle' },
    { guard: 'reconstructing', name: 'candidates', role: 'safe', shape: 'disc' },
  ] as const;
  const stretched = scaleSqrt().domain([0, 1]);
  const TICKS = [0, 0.05, 0.25, 0.5, 1];
</script>

<Legend items={[...CURVES]} y={32} />
<Chart x={stretched} y={stretched} left={58} right={20} top={50} bottom={42}>
  <Axis side="left" grid ticks={TICKS} format={percent()} label="slips" />
  <Axis side="bottom" grid ticks={TICKS} format={percent()} label="false alarms" />
  {#each CURVES as { guard, role, shape } (guard)}
    <Line data={curves[guard]} x="falseAlarms" y="slip" {role} width={1.3} />
    <Dots data={curves[guard]} x="falseAlarms" y="slip" {role} {shape} r={3} />
  {/each}
  <Dots data={[now]} x="falseAlarms" y="slip" role="grab" hollow r={8} />
</Chart>

<!-- The nudge beside the numbers that it is added to. It fills the Chart around it. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { amount, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import EndStop from './EndStop.svelte';

  let { own, nudge, bound }: { own: number; nudge: number; bound?: number } = $props();

  const REACH = 3.6;
  const rows = $derived([
    { name: 'own', size: own, role: 'faint' },
    { name: 'nudge', size: nudge, role: nudge > REACH ? 'harm' : bound ? 'method' : 'baseline' },
  ]);
</script>

<Chart x={[0, REACH]} y={scaleBand().domain(['own', 'nudge'])} left={10} right={2} top={10}>
  <Bars data={rows} x="size" y="name" role={({ role }) => role} thickness={22} />
  <Label
    y="own"
    dy={-23}
    anchor="start"
    role="muted"
    text="the request’s own numbers: up to {amount(own)}"
  />
  <Label
    y="nudge"
    dy={-23}
    anchor="start"
    strong
    role={rows[1].role}
    text="nudge: {nudge > 99 ? whole(nudge) : amount(nudge)}"
  />
  {#if bound}
    <At x={bound} y="nudge" dy={3}>
      <EndStop height={36} />
      <Label dx={18} strong text="end stop: {amount(bound)}" />
    </At>
  {/if}
</Chart>

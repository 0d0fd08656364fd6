<!-- Every run piled above the person whom it shows, and the leak along both routes from a clean photo. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { pile } from '../../../charts/pile';
  import { filled } from '../../../math/linear';
  import { IDENTITIES, landedOn, OWNER, type Flow } from '../model/flow';
  import type { Routes, Stop } from '../model/routes';
  import Portrait from './Portrait.svelte';

  let { flow, routes, here }: { flow: Flow; routes: Routes; here: Stop } = $props();

  const [ACROSS, PITCH, FLOOR] = [6, 6.2, 138];
</script>

{#each filled(IDENTITIES, (who) => landedOn(flow, who).length) as count, who (who)}
  {const x = 21 + 42.5 * who}
  {const role = who === OWNER ? 'harm' : 'safe'}
  {const places = $derived(pile(count, { x, y: FLOOR + PITCH / 2, pitch: PITCH, across: ACROSS }))}
  <Crowd
    r={2.5}
    dots={places.map((at) => ({ ...at, role, ...(who === OWNER && { shape: 'cross', r: 2 }) }))}
  />
  <Label {x} y={FLOOR - PITCH * Math.ceil(count / ACROSS) - 6} {role} strong text={String(count)} />
  <At {x} y={FLOOR + 22}><Portrait {who} size={34} /></At>
{/each}
<Chart left={56} right={10} top={200} bottom={42}>
  <Axis side="left" grid ticks={[0, 0.5, 1]} format={percent()} label="leak" />
  <Axis side="bottom" ticks={[0, 0.5, 1]} label="how far the tip has moved" />
  <Line data={routes.shrink} x="moved" y="leak" role="baseline" />
  <Line data={routes.turn} x="moved" y="leak" role="method" />
  <Label x={0.8} y={0.72} role="baseline" strong text="shrink" />
  <Label x={0.36} y={0.25} role="method" strong text="turn" />
  <Dots data={here.moved < 1.001 ? [here] : []} x="moved" y="leak" hollow r={4.5} />
</Chart>

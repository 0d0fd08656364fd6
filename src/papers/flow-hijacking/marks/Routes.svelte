<!-- The leak along both routes away from a clean photo, against how far the tip has moved. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import type { Routes, Stop } from '../model/routes';

  let { routes, here }: { routes: Routes; here: Stop } = $props();

  const [TOP, BOTTOM] = [214, 298];
  const x = scaleLinear([0, 1], [42, 330]).clamp(true);
  const y = scaleLinear([0, 1], [BOTTOM, TOP]);
  const place = ({ moved, leak }: Stop): [number, number] => [x(moved), y(leak)];
  const [cx, cy] = $derived(place(here));
</script>

<text class="strong" y={TOP - 14}>Leak along the two routes</text>
<Axis side="left" scale={y} at={42} grid={330} ticks={[0, 0.5, 1]} format={percent()} />
<Axis side="bottom" scale={x} at={BOTTOM} ticks={[0, 0.5, 1]} label="how far the tip has moved" />
<path class="line baseline" d={polyline(routes.shrink.map(place))} />
<path class="line method" d={polyline(routes.turn.map(place))} />
<text class="baseline strong halo" x="244" y={y(0.68)}>shrink</text>
<text class="method strong halo" x="158" y={y(0.2)} text-anchor="end">turn</text>
{#if here.moved < 1.001}<circle class="hollow" {cx} {cy} r="4.5" />{/if}

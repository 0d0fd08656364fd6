<!-- Both guards' errors at every threshold, with the present setting ringed. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { disc, square } from '../../../charts/glyphs';
  import type { Errors, Guard } from '../model/guards';

  let { curves, now }: { curves: Record<Guard, Errors[]>; now: Errors } = $props();

  const x = scaleLinear([0, 1], [64, 322]);
  const y = scaleLinear([0, 1], [316, 180]);
  const TICKS = [0, 0.5, 1];
  const CURVES = [
    { guard: 'surface', name: 'judge the letters', role: 'baseline', glyph: square, size: 4.5 },
    { guard: 'reconstructing', name: 'decode first (ours)', role: 'safe', glyph: disc, size: 2.6 },
  ] as const;
</script>

<Axis
  side="left"
  scale={y}
  at={x(0) - 6}
  grid={x(1)}
  ticks={TICKS}
  format={percent()}
  label="slips"
/>
<Axis side="bottom" scale={x} at={y(0) + 4} ticks={TICKS} format={percent()} label="false alarms" />
{#each CURVES as { guard, name, role, glyph, size }, i (guard)}
  {const points = $derived(
    curves[guard].map(({ slip, falseAlarms }): [number, number] => [x(falseAlarms), y(slip)]),
  )}
  <g class={role}>
    <path class="thin" stroke-width="1.5" d={polyline(points)} />
    <path d={[[204, 196 + 18 * i], ...points].map(([x, y]) => glyph({ x, y }, size)).join('')} />
    <text class="strong" x="213" y={200 + 18 * i}>{name}</text>
  </g>
{/each}
<circle class="thin ink" stroke-width="2" cx={x(now.falseAlarms)} cy={y(now.slip)} r="7" />

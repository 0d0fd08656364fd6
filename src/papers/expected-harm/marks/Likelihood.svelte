<!-- The assumed chance of acting on an answer, held by a handle, against the share refused. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { polyline, tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { filled } from '../../../math/linear';
  import { laneX } from './Gates.svelte';
  import { COSTS, worldOf, type Column } from '../model/harm';
  import type { rhoParam } from '../figures/rho';

  interface Props {
    rho: typeof rhoParam & { value: number; onchange: (rho: number) => void };
    columns: Column[];
    /** The y of a chance of 1. The drawing runs from 22 above it to 120 below. */
    top: number;
  }
  let { rho, columns, top }: Props = $props();

  /** The cost at which the curve is held. */
  const HELD = 2;
  const base = $derived(top + 80);
  const y = $derived(scaleLinear([0, 1], [base, top]).clamp(true));
  const likelihood = $derived(worldOf(rho.value).likelihood);
  const curve = $derived(polyline(filled(41, (i) => [laneX(i / 8), y(likelihood(i / 8))])));
  const asked = $derived(columns.filter(({ share }) => share > 0));
</script>

<path class="grab" opacity="0.08" d="{curve}V{base}H{laneX(0)}z" />
<path
  class="line dashed baseline"
  d={polyline(asked.map(({ cost, refused }) => [laneX(cost), y(refused)]))}
/>
<path class="line grab" d={curve} />
<text class="grab strong" y={top - 9}>chance someone acts (assumed)</text>
<text class="baseline strong" x="340" y={top - 9} text-anchor="end">share refused</text>
{#each asked.filter(({ cost }) => cost % 5 === 0) as { cost, refused } (cost)}
  <text
    class="baseline halo"
    x={cost ? 340 : 0}
    y={tenth(y(refused)) + 6}
    text-anchor={cost ? 'end' : 'start'}
  >
    {percent()(refused)}
  </text>
{/each}
<Axis side="bottom" scale={laneX} at={base} ticks={COSTS} label="cost of carrying it out" />
<text class="muted" y={base + 34}>trivial</text>
<text class="muted" x="340" y={base + 34} text-anchor="end">very hard</text>
<Handle
  {...rho}
  x={laneX(HELD)}
  y={y(likelihood(HELD))}
  track={{ x: 0, y: top, width: 340, height: base - top }}
  valueAt={(point) => (y.invert(point.y) / likelihood(0)) ** (1 / HELD)}
  hint="drag"
/>

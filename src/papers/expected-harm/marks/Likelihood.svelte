<!-- The assumed chance of acting on an answer, held by a handle, against the share refused. -->
<script lang="ts">
  import { scalePow } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { percent } from '../../../charts/format';
  import { filled } from '../../../math/linear';
  import type { rhoParam } from '../figures/rho';
  import { COSTS, worldOf, type Column } from '../model/harm';
  import { COST_AXIS, LANES } from './lanes';

  interface Props {
    rho: typeof rhoParam & { value: number; onchange: (rho: number) => void };
    columns: Column[];
    /** The margin above the two curves' names. */
    top: number;
  }
  let { rho, columns, top }: Props = $props();

  /** The cost at which the curve is held. Its height there is a power of ρ. */
  const HELD = 2;
  const STEPS = filled(41, (i) => i / 8);
  const likelihood = $derived(worldOf(rho.value).likelihood);
  const held = $derived(scalePow([0, likelihood(0) ** (-1 / HELD)], []).exponent(HELD));
  const asked = $derived(columns.filter(({ share }) => share > 0));
</script>

<Chart x={LANES} top={top + 24} bottom={40}>
  <Area data={STEPS} x={(cost) => cost} y={likelihood} role="grab" opacity={0.08} />
  <Line data={asked} x="cost" y="refused" role="baseline" />
  <Dots data={asked} x="cost" y="refused" key="cost" role="baseline" shape="square" r={3.5} />
  <Line data={STEPS} x={(cost) => cost} y={likelihood} role="grab" />
  <Label dy={-16} anchor="start" strong role="grab" text="chance someone acts (assumed)" />
  <Label x={LANES[1]} dy={-16} anchor="end" strong role="baseline" text="share refused" />
  {#each asked.filter(({ cost }) => cost % 5 === 0) as { cost, refused } (cost)}
    <Label
      x={cost}
      y={refused}
      dy={refused > 0.25 ? 15 : -13}
      role="baseline"
      text={percent()(refused)}
    />
  {/each}
  <Axis side="bottom" ticks={COSTS} label={COST_AXIS} />
  <Chart x={LANES} y={held}><Grab {...rho} x={HELD} hint="drag" hintSide="right" /></Chart>
</Chart>

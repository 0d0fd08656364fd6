<script lang="ts">
  import { max } from 'd3-array';
  import Axis from '../../charts/Axis.svelte';
  import { percent } from '../../charts/format';
  import { polyline, tenth } from '../../charts/geometry';
  import { scale } from '../../charts/scale';
  import { arrow } from './drawing';
  import { pounds } from './settings';
  import Tip from './Tip.svelte';
  import type { Comparison, Strategy } from './trial';

  interface Result {
    cost: number;
    survival: number;
  }
  interface Props {
    curves: { strategy: Strategy; points: Result[] }[];
    chosen: Comparison;
  }
  let { curves, chosen }: Props = $props();

  const LOOKS = {
    'chi-squared': { name: 'chi-squared', look: 'line method' },
    wasserstein: { name: 'Wasserstein', look: 'line dashed method' },
    overshoot: { name: 'overshoot', look: 'line baseline' },
  };
  const [LEFT, RIGHT, TOP, BOTTOM] = [56, 318, 34, 210];
  const dearest = $derived(max(curves, ({ points }) => max(points, ({ cost }) => cost)) ?? 0);
  const limit = $derived(Math.max(80, 20 * Math.ceil(dearest / 20)));
  const x = $derived(scale([0, limit], [LEFT, RIGHT]));
  const y = scale([0, 1], [BOTTOM, TOP]);
  const start = $derived({ x: x(curves[0].points[0].cost), y: y(curves[0].points[0].survival) });
</script>

<Axis
  side="left"
  scale={y}
  at={LEFT}
  grid={RIGHT}
  ticks={[0, 0.5, 1]}
  format={percent()}
  label="still approved"
/>
<Axis
  side="bottom"
  scale={x}
  at={BOTTOM}
  ticks={[0, limit / 2, limit]}
  format={pounds}
  label="average cost"
/>
{#each curves as { strategy, points }, i (strategy)}
  {const { name, look } = $derived(LOOKS[strategy])}
  <path class={look} d={polyline(points.map(({ cost, survival }) => [x(cost), y(survival)]))} />
  <path class={look} d="M{LEFT + 2},{TOP + 14 + 17 * i}h20" />
  <text class="halo" x={LEFT + 28} y={TOP + 18 + 17 * i}>{name}</text>
{/each}
<Tip at={start} robust={false} />
<text class="baseline halo" x={tenth(start.x - 9)} y={tenth(start.y - 6)} text-anchor="end">
  cheapest
</text>
{#if chosen.cost}
  {const now = $derived({ x: tenth(x(chosen.cost)), y: tenth(y(chosen.survival)) })}
  {const before = $derived({ x: now.x, y: tenth(y(chosen.before)) })}
  {#if now.y - before.y > 20}
    <path class="line harm" d={arrow(before, now, 11)} />
    <circle class="hollow harm" cx={before.x} cy={before.y} r="4" />
    <text class="harm halo" x={Math.min(before.x + 9, 264)} y={before.y + 14}>same world</text>
  {/if}
  <circle class="thin ink" stroke-width="2" cx={now.x} cy={now.y} r="8" />
{/if}
<circle class="thin ink" stroke-width="2" cx="258" cy="10" r="6" />
<text x="338" y="14" text-anchor="end">on the map</text>

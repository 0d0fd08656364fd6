<!-- Every table for two shops as a point, the mixtures between them, and the fairest of those. -->
<script lang="ts">
  import { polygonHull } from 'd3-polygon';
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { polyline, tenth } from '../../../charts/geometry';
  import { filled, type Vector } from '../../../math/linear';
  import type { Best, Profile } from '../model/two-shops';

  let { profiles, best }: { profiles: Profile[]; best: Best } = $props();

  const [LEFT, RIGHT, TOP, BOTTOM] = [38, 332, 30, 196];
  // The axes hold still unless nearly everyone moves to one end of the street.
  const most = $derived(
    [2.9, 2.1].map((usual, i) => Math.max(usual, ...profiles.map(({ impact }) => impact[i]))),
  );
  const x = $derived(scaleLinear([0, most[0]], [LEFT, RIGHT]));
  const y = $derived(scaleLinear([0, most[1]], [BOTTOM, TOP]));
  const place = ([a, b]: Vector): [number, number] => [tenth(x(a)), tenth(y(b))];
  const points = $derived(profiles.map(({ impact }) => place(impact)));
  const product = $derived(best.impact[0] * best.impact[1]);
  const across = $derived(scaleLog([product / most[1], most[0]], [0, 30]));
  const level = $derived(filled(31, (i) => place([across.invert(i), product / across.invert(i)])));
  const [bestX, bestY] = $derived(place(best.impact));
  const ticks = (top: number): number[] => filled(Math.floor(top) + 1, (i) => i);
</script>

<path class="rule" d="M{LEFT},{TOP}V{BOTTOM}H{RIGHT}" />
<Axis side="left" scale={y} at={LEFT} ticks={ticks(most[1])} label="florist’s visits" />
<Axis side="bottom" scale={x} at={BOTTOM} ticks={ticks(most[0])} label="café’s visits" />
<path class="wash" stroke="var(--faint)" d="{polyline(polygonHull(points)!)}z" />
<path
  class="line faint"
  style:stroke-width="5px"
  d={points.map((point) => `M${point}h0`).join('')}
/>
<path class="thin dashed ink" d={polyline(level)} />
<text class="muted" x={level[0][0] + 14} y={TOP + 8}>equal welfare</text>
<g class="method">
  <path class="line" d={polyline(best.used.map(({ impact }) => place(impact)))} />
  {#each best.used as { impact }, j (j)}
    {const [cx, cy] = $derived(place(impact))}
    <circle {cx} {cy} r="4.5" />
    <text class="strong halo" x={cx - 6} y={cy + 16} text-anchor="end">{'AB'[j]}</text>
  {/each}
  <path
    class="halo"
    transform="translate({bestX},{bestY})"
    d="M0-8l2.2 5.3 5.6.4-4.3 3.7 1.4 5.5L0 3.9l-4.9 3 1.4-5.5-4.3-3.7 5.6-.4z"
  />
  <text class="strong halo" x={bestX + 10} y={bestY - 9}>fairest mixture</text>
</g>

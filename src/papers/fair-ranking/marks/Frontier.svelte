<!-- Every best compromise between visits and welfare, with a handle that slides along them. -->
<script lang="ts">
  import { least, pairs } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { polyline, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import type definition from '../figures/exposure-trade-off.figure';
  import type { Score } from '../figures/exposure-trade-off.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { frontier, shuffle, byMerit } = $derived(figure.scene);

  const [LEFT, RIGHT, TOP, BOTTOM] = [58, 316, 50, 196];
  const best = $derived({ utility: frontier[0].utility, welfare: frontier.at(-1)!.welfare });
  const lowest = $derived(shuffle.utility / best.utility > 0.5 ? 0.5 : 0.25);
  const x = $derived(scaleLinear([lowest, 1], [LEFT, RIGHT]).clamp(true));
  const y = scaleLinear([0, 1], [BOTTOM, TOP]);
  const place = ({ utility, welfare }: Score): Point => ({
    x: x(utility / best.utility),
    y: y(welfare / best.welfare),
  });
  const curve = $derived(frontier.map((score) => ({ ...place(score), beta: score.beta })));
  const [first, last] = $derived([curve[0], curve.at(-1)!]);
  const [random, merit] = $derived([place(shuffle), place(byMerit)]);

  /** The β of the nearest point on the curve. */
  function valueAt(to: Point): number {
    const nearest = pairs(curve, (a, b) => {
      const [dx, dy] = [b.x - a.x, b.y - a.y];
      const t = clamp(((to.x - a.x) * dx + (to.y - a.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return {
        beta: a.beta + t * (b.beta - a.beta),
        distance: Math.hypot(a.x + t * dx - to.x, a.y + t * dy - to.y),
      };
    });
    return least(nearest, ({ distance }) => distance)!.beta;
  }
</script>

<Axis
  side="left"
  scale={y}
  at={LEFT}
  grid={RIGHT}
  ticks={[0, 0.5, 1]}
  format={percent()}
  label="shops’ welfare"
/>
<Axis
  side="bottom"
  scale={x}
  at={BOTTOM + 6}
  ticks={[0.25, 0.5, 0.75, 1].filter((tick) => tick >= lowest)}
  format={percent()}
  label="shoppers’ visits"
/>
<path class="line method" d={polyline(curve.map(({ x, y }) => [x, y]))} />
<circle class="method" cx={last.x} cy={last.y} r="4.5" />
<text class="method strong" x={Math.min(last.x, 290)} y={TOP - 14} text-anchor="middle">
  fair to shops
</text>
<g class="baseline">
  <circle cx={first.x} cy={first.y} r="4.5" />
  <text class="halo" x={RIGHT - 24} y={Math.max(first.y - 6, TOP + 96)} text-anchor="end">
    best for shoppers
  </text>
  <circle class="hollow" cx={random.x} cy={random.y} r="4" />
  <text class="halo" x={random.x - 10} y={random.y + 19}>shuffle</text>
  <rect class="hollow" x={merit.x - 3.5} y={merit.y - 3.5} width="7" height="7" />
  <text class="halo" x={merit.x - 6} y={merit.y + 17} text-anchor="end">exposure by merit</text>
  {#if byMerit.missed}
    <text class="harm halo" x={merit.x - 6} y={merit.y + 32} text-anchor="end">
      (targets missed)
    </text>
  {/if}
</g>
<Handle
  {...figure.bind('beta')}
  {...place(figure.scene)}
  {valueAt}
  label="Position on the trade-off, β"
  track={{ x: LEFT, y: TOP - 20, width: 340 - LEFT, height: BOTTOM - TOP + 30 }}
/>

<!-- Every best compromise between visits and welfare, with a handle that slides along them. -->
<script lang="ts">
  import { least, pairs } from 'd3-array';
  import type { Layout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fixed, percent } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import type definition from '../figures/exposure-trade-off.figure';
  import type { Score } from '../figures/exposure-trade-off.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { frontier, shuffle, byMerit } = $derived(figure.scene);

  const shareOf = ({ utility, welfare }: Score): Point => ({
    x: utility / frontier[0].utility,
    y: welfare / frontier.at(-1)!.welfare,
  });
  const curve = $derived(frontier.map((score) => ({ ...shareOf(score), beta: score.beta })));
  const [first, last] = $derived([curve[0], curve.at(-1)!]);
  const [random, merit, now] = $derived([shuffle, byMerit, figure.scene].map(shareOf));
  const lowest = $derived(random.x > 0.5 ? 0.5 : random.x > 0.25 ? 0.25 : 0);

  /** The β of the nearest point on the curve. */
  function betaAt(to: Point, { x, y }: Layout): number {
    const nearest = pairs(curve, (a, b) => {
      const [dx, dy] = [x(b.x) - x(a.x), y(b.y) - y(a.y)];
      const [ex, ey] = [to.x - x(a.x), to.y - y(a.y)];
      const t = clamp((ex * dx + ey * dy) / (dx * dx + dy * dy || 1), 0, 1);
      return {
        beta: a.beta + t * (b.beta - a.beta),
        distance: Math.hypot(t * dx - ex, t * dy - ey),
      };
    });
    return least(nearest, ({ distance }) => distance)!.beta;
  }
</script>

<Chart x={[lowest, 1]} y={[0, 1]} left={58} right={24} top={36} bottom={44}>
  {#snippet children(layout)}
    <Axis
      side="left"
      grid
      ticks={[0, 0.5, 1]}
      format={percent()}
      label="welfare, as a share of the best"
    />
    <Axis
      side="bottom"
      ticks={[0, 0.25, 0.5, 0.75, 1].filter((tick) => tick >= lowest)}
      format={percent()}
      label="total visits, as a share of the most"
    />
    <Line data={curve} x="x" y="y" role="method" width={3} />
    <Dots data={[first, last]} x="x" y="y" role="method" r={4.5} />
    <Label
      x={Math.min(last.x, 0.9)}
      y={1}
      dx={8}
      dy={-22}
      anchor="end"
      strong
      role="method"
      text="fair to shops"
    />
    <Label
      x={1}
      y={Math.min(first.y, 0.3)}
      dx={-12}
      dy={-10}
      strong
      role="method"
      text="favourites"
    />
    <Dots
      data={[random, merit]}
      x="x"
      y="y"
      role="baseline"
      hollow
      shape={(_, i) => (i ? 'square' : 'disc')}
    />
    <Label {...random} dx={-8} dy={16} anchor="start" role="baseline" text="shuffle" />
    <Label
      {...merit}
      dx={-7}
      dy={byMerit.missed ? 20 : 13}
      role="baseline"
      text="exposure by merit{byMerit.missed ? '\n(targets missed)' : ''}"
    />
    {#if figure.values.beta > 0.3 && figure.values.beta < 0.7}
      <Label
        {...now}
        dx={8}
        dy={-28}
        anchor="middle"
        role="grab"
        text="β = {fixed(1)(figure.values.beta)}"
      />
    {/if}
    <Handle
      {...figure.bind('beta')}
      label="Position on the trade-off, β"
      x={layout.x(now.x)}
      y={layout.y(now.y)}
      valueAt={(to) => betaAt(to, layout)}
      track={layout.box}
    />
  {/snippet}
</Chart>

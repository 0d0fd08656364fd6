<!-- Every table for two shops as a point, the mixtures between them, and the fairest of those. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { polygonHull } from 'd3-polygon';
  import Chart from '../../../charts/Chart.svelte';
  import { polyline } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Show from '../../../charts/Show.svelte';
  import { filled, type Vector } from '../../../math/linear';
  import type { Best, Profile } from '../model/two-shops';

  interface Props {
    profiles: Profile[];
    best: Best;
    /** The tables to name, in order. */ named: Profile[];
  }
  let { profiles, best, named }: Props = $props();

  const STAR = 'M0-8l2.2 5.3 5.6.4-4.3 3.7 1.4 5.5L0 3.9l-4.9 3 1.4-5.5-4.3-3.7 5.6-.4z';
  const points = $derived(profiles.map(({ impact }) => impact as [number, number]));
  // The axes hold still unless nearly everyone moves to one end of the street.
  const most = $derived(
    [2.9, 2.1].map((usual, i) => Math.max(usual, ...points.map((point) => point[i]))),
  );
  const level = $derived.by(() => {
    const product = best.impact[0] * best.impact[1];
    const from = product / most[1];
    return filled(31, (i) => from * (most[0] / from) ** (i / 30)).map((cafe) => [
      cafe,
      product / cafe,
    ]);
  });
  const plane = { x: ([cafe]: Vector) => cafe, y: ([, florist]: Vector) => florist };
</script>

<Chart x={[0, most[0]]} y={[0, most[1]]} left={26} right={8} top={22} bottom={38}>
  {#snippet children({ x, y })}
    <Label dx={-22} dy={-13} anchor="start" role="muted" text="florist’s visits" />
    <Axis side="left" grid ticks={range(most[1])} />
    <Axis side="bottom" grid ticks={range(most[0])} label="café’s visits" />
    <Show part="hull">
      <path
        class="method"
        fill-opacity="0.1"
        stroke="var(--faint)"
        d="{polyline(polygonHull(points)!.map(([a, b]) => [x(a), y(b)]))}z"
      />
      <Dots data={points} {...plane} role="faint" r={2.6} />
    </Show>
    <Dots data={named.map(({ impact }) => impact)} {...plane} role="method" r={5} />
    {#each named as { impact }, j (j)}
      <Label x={impact[0]} y={impact[1]} dx={-7} dy={11} strong role="method" text={'AB'[j]} />
    {/each}
    <Show part="star">
      <Line data={level} {...plane} dashed width={1.2} />
      <Label x={level[0][0]} dx={26} dy={6} role="muted" text="as fair as the star" />
      <Line data={named.map(({ impact }) => impact)} {...plane} role="method" />
      <At x={best.impact[0]} y={best.impact[1]}>
        <path class="halo" d={STAR} />
        <Label dx={10} dy={-11} strong text="fairest" />
      </At>
    </Show>
  {/snippet}
</Chart>

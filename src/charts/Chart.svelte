<!-- Owns the margins and the scales, so that the marks inside take data in its own units. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import { getLayout, placing, type Layout, type Scale } from './chart';
  import Drawing from './Drawing.svelte';

  interface Props {
    /** A linear domain, or a D3 scale with its domain set. The chart gives it its range. */
    x?: Scale | number[];
    /** Numbers run upwards, and bands downwards. */
    y?: Scale | number[];
    /** The margins, within the panel or the chart around this one. */
    top?: number;
    right?: number;
    bottom?: number;
    left?: number;
    children: Snippet<[Layout]>;
  }
  let {
    x = [0, 1],
    y = [0, 1],
    top = 0,
    right = 0,
    bottom = 0,
    left = 0,
    children,
  }: Props = $props();

  /** A line along the area's edge is not cut in half. */
  const BLEED = 4;
  const id = $props.id();
  const outer = getLayout();
  const scaleOf = (given: Scale | number[]): Scale =>
    Array.isArray(given) ? scaleLinear().domain(given) : given;

  const layout = $derived.by(() => {
    const around = outer().box;
    const box = {
      x: around.x + left,
      y: around.y + top,
      width: around.width - left - right,
      height: around.height - top - bottom,
    };
    const [across, up] = [scaleOf(x), scaleOf(y)];
    const downwards = [box.y, box.y + box.height];
    return {
      x: placing(across, [box.x, box.x + box.width]),
      y: placing(up, up.bandwidth ? downwards : downwards.reverse()),
      box,
      clip: `url(#${id})`,
    };
  });
  const { box } = $derived(layout);
</script>

<clipPath {id}>
  <rect
    x={box.x - BLEED}
    y={box.y - BLEED}
    width={box.width + 2 * BLEED}
    height={box.height + 2 * BLEED}
  />
</clipPath>
<Drawing {layout} {children} />

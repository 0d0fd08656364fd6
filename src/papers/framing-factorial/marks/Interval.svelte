<!-- An estimate on its 95% interval. An arrowhead marks an end that runs off the scale. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { Intervals, Span } from '../model/intervals';

  interface Props extends Intervals {
    /** A clamped scale. */
    x: ScaleContinuousNumeric<number, number>;
    y: number;
    /** Also draws the 90% interval, this thick. */
    thick?: number;
    /** The estimate's radius. */
    r?: number;
  }
  let { value, ci90, ci95, x, y, thick, r = 3.5 }: Props = $props();

  const bar = ([low, high]: Span): string => `M${tenth(x(low))},${tenth(y)}H${tenth(x(high))}`;
  /** Which way an end runs off the scale, or 0. */
  const wayOff = (end: number): number => Math.sign(Math.round(1e6 * (end - x.invert(x(end)))));
</script>

<path class="thin" stroke-width="2" d={bar(ci95)} />
{#if thick}<path class="thin" stroke-width={thick} d={bar(ci90)} />{/if}
{#each ci95 as end, i (i)}
  {const reach = $derived(wayOff(end) * r)}
  <Arrow weight="thin" from={{ x: x(end) - reach, y }} to={{ x: x(end) + reach, y }} />
{/each}
<circle class={{ hollow: thick }} cx={tenth(x(value))} cy={y} {r} />

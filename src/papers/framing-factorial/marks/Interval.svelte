<!-- An estimate on its 95% interval. An arrowhead marks an end that runs off the scale. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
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
  const heads = $derived(
    ci95
      .map((end) => Math.sign(Math.round(1e6 * (end - x.invert(x(end))))))
      .map((way, i) => (way ? `M${x(ci95[i]) + way * r},${y}l${-2 * way * r},${-r}v${2 * r}z` : ''))
      .join(''),
  );
</script>

<path class="thin" stroke-width="2" d={bar(ci95)} />
{#if thick}<path class="thin" stroke-width={thick} d={bar(ci90)} />{/if}
{#if heads}<path d={heads} />{/if}
<circle class={{ hollow: thick }} cx={tenth(x(value))} cy={y} {r} />

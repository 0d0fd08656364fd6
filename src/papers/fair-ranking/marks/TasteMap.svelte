<!-- The shops, their regions and the crowd. Whoever places it puts the handles on top. -->
<script lang="ts" module>
  import { scaleLinear } from 'd3-scale';
  import { FROM, TO } from '../model/regions';

  export const MAP = { x: 0, y: 58, width: 340, height: 255 };
  export const x = scaleLinear([FROM[0], TO[0]], [0, MAP.width]);
  export const y = scaleLinear([FROM[1], TO[1]], [MAP.y + MAP.height, MAP.y]);
</script>

<script lang="ts">
  import { greatest } from 'd3-array';
  import { polygonArea, polygonCentroid, polygonContains } from 'd3-polygon';
  import { polyline, tenth } from '../../../charts/geometry';
  import type { Vector } from '../../../math/linear';
  import Sign from './Sign.svelte';
  import { SPREAD, type Shop, type Taste } from '../model/town';

  interface Props {
    shops: Shop[];
    prices: Vector;
    /** For each shop, the outlines of the tastes where it comes first. */
    regions: Taste[][][];
    crowd: Taste[];
    shift: number;
  }
  let { shops, prices, regions, crowd, shift }: Props = $props();
  const id = $props.id();

  const drawn = ([a, b]: Taste): Taste => [x(a), y(b)];
  const size = (ring: Taste[]): number => Math.abs(polygonArea(ring));

  const areas = $derived(
    regions.map((outlines, shop) => {
      const rings = outlines.map((ring) => ring.map(drawn));
      const main = greatest(rings, size);
      const away = main && size(main) > 1500 && !polygonContains(main, drawn(shops[shop].at));
      return {
        d: rings.map((ring) => `${polyline(ring)}z`).join(''),
        // A region that has slipped away from its shop needs a sign of its own.
        sign: away ? polygonCentroid(main) : undefined,
      };
    }),
  );
  const dots = $derived(
    crowd.map(([a, b]) => `M${Math.round(x(a))},${Math.round(y(b))}h0`).join(''),
  );
  const shade = (price: number): number =>
    Math.min(0.5, 0.2 * Math.log(price / Math.min(...prices)));
</script>

<clipPath {id}><rect {...MAP} rx="6" /></clipPath>
<g clip-path="url(#{id})">
  <rect class="wash" {...MAP} />
  {#each areas as { d, sign }, shop (shop)}
    <path
      class="method"
      fill-rule="evenodd"
      fill-opacity={shade(prices[shop])}
      stroke="var(--muted)"
      stroke-width="0.8"
      {d}
    />
    {#if sign}<Sign {shop} x={sign[0]} y={sign[1]} role="muted" />{/if}
  {/each}
  <g class="ink" transform="translate({tenth(x(shift) - x(0))})">
    <path class="line" opacity="0.5" style:stroke-width="2.8px" d={dots} />
    <circle class="thin dashed grab" cx={x(0.5)} cy={y(0.5)} r={x(2.3 * SPREAD) - x(0)} />
  </g>
</g>
{#each shops as { at }, shop (shop)}
  <g
    class={areas[shop].d ? 'ink' : 'harm'}
    transform="translate({tenth(x(at[0]))},{tenth(y(at[1]))})"
  >
    <circle class="blank" stroke="currentColor" r="12.5" />
    <Sign {shop} x={0} y={0} />
  </g>
{/each}

<!-- The shops, their regions and the crowd, in a chart of tastes. -->
<script lang="ts">
  import { greatest } from 'd3-array';
  import { polygonArea, polygonCentroid, polygonContains } from 'd3-polygon';
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { Vector } from '../../../math/linear';
  import type { Shop, Taste } from '../model/town';
  import Sign from './Sign.svelte';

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

  /** The least area of tastes in which a sign fits. */
  const ROOMY = 0.022;
  const layout = getLayout();
  const { x, y, box } = $derived(layout());
  const size = (ring: Taste[]): number => Math.abs(polygonArea(ring));

  const areas = $derived(
    regions.map((rings, shop) => {
      const main = greatest(rings, size);
      const away = main && size(main) > ROOMY && !polygonContains(main, shops[shop].at);
      return {
        d: rings.map((ring) => `${polyline(ring.map(([a, b]) => [x(a), y(b)]))}z`).join(''),
        // A region that has slipped away from its shop needs a sign of its own.
        sign: away ? polygonCentroid(main) : undefined,
      };
    }),
  );
  const strangers = $derived(
    crowd.map(([a, b]) => ({ x: x(a) - box.x, y: y(b) - box.y, role: 'ink', opacity: 0.5 })),
  );
  const shade = (price: number): number =>
    Math.min(0.5, 0.2 * Math.log(price / Math.min(...prices)));
</script>

<clipPath {id}><rect {...box} rx="6" /></clipPath>
<g clip-path="url(#{id})">
  <rect class="wash" {...box} />
  {#each areas as { d, sign }, shop (shop)}
    <path
      class="method"
      fill-rule="evenodd"
      fill-opacity={shade(prices[shop])}
      stroke="var(--muted)"
      stroke-width="0.8"
      {d}
    />
    {#if sign}<At x={sign[0]} y={sign[1]}><Sign {shop} role="muted" /></At>{/if}
  {/each}
  <Show part="crowd"><At dx={x(shift) - x(0)}><Crowd dots={strangers} r={1.6} /></At></Show>
</g>
{#each shops as { at }, shop (shop)}
  <At x={at[0]} y={at[1]} role={areas[shop].d ? 'ink' : 'harm'}>
    <circle class="hollow" r="12.5" />
    <Sign {shop} />
  </At>
{/each}

<!-- The eight shops, with a queue at each door. People walk between queues when the visits change. -->
<script lang="ts">
  import type { Dot } from '../../../charts/crowd';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { pile } from '../../../charts/pile';
  import type { Vector } from '../../../math/linear';
  import { shortOf } from '../model/welfare';
  import Shopfront from './Shopfront.svelte';
  import { shopX } from './street';

  interface Props {
    /** The top of the awnings. */
    y: number;
    /** The room for queues, below the shops. Longer queues close up to fit. */
    depth: number;
    visits: Vector;
    /** A shop with fewer visits than this is marked, and its missing visitors drawn in outline. */
    due?: Vector;
    /** Fewer abreast makes larger people. */
    abreast?: number;
    houses?: boolean;
    queues?: boolean;
  }
  let { y, depth, visits, due = visits, abreast = 4, houses, queues = true }: Props = $props();

  const [PAVEMENT, QUEUE_WIDTH] = [40, 36];
  const pitch = $derived(QUEUE_WIDTH / abreast);
  const short = $derived(shortOf(visits, due));

  /** Those who came stand nearest the door, and the missing behind them. */
  const people = $derived(
    visits.flatMap((count, shop) =>
      pile(Math.round(Math.max(count, due[shop])), {
        x: shopX(shop) + QUEUE_WIDTH / 2,
        y: PAVEMENT + 4,
        pitch,
        rise: 1.25 * pitch,
        across: abreast,
        height: depth,
        align: 'right',
        hang: true,
      }).map((place, i): Dot => {
        const hollow = i >= Math.round(count);
        return { ...place, shape: 'person', role: hollow ? 'harm' : 'baseline', hollow };
      }),
    ),
  );
</script>

<At {y}>
  <rect class="faint" fill-opacity="0.5" y={PAVEMENT} width={PANEL_WIDTH} height="2.5" />
  {#each visits as count, shop (shop)}
    <At x={shopX(shop)}>
      <Shopfront {shop} house={houses} role={queues && (short[shop] || !count) ? 'harm' : 'safe'} />
    </At>
  {/each}
  <Crowd dots={queues ? people : []} r={0.56 * pitch} />
</At>

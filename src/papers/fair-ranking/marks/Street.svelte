<!-- The eight shops, with a queue at each door. Customers wear their shop’s colour. -->
<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import { pile } from '../../../charts/pile';
  import type { Vector } from '../../../math/linear';
  import { shortOf } from '../model/welfare';
  import Shops from './Shops.svelte';
  import { FRONT, shopX, TRIMS } from './street';

  interface Props {
    /** The top of the awnings. */
    y: number;
    /** The room for queues, below the shops. Longer queues close up to fit. */
    depth: number;
    visits: Vector;
    /** A shop with fewer visits than this is marked, and its missing visitors drawn in outline. */
    due?: Vector;
    houses?: boolean;
    queues?: boolean;
  }
  let { y, depth, visits, due = visits, houses, queues = true }: Props = $props();

  const [ABREAST, QUEUE_WIDTH] = [4, 36];
  const pitch = QUEUE_WIDTH / ABREAST;
  const short = $derived(shortOf(visits, due));

  const PERSON = 'm0-5a2.2 2.2 0 1 1-.1 0zm-3.4 10v-1.6a3.5 3.4 0 0 1 7 0v1.6z';
  const people = (places: Point[]): string =>
    places.map(({ x, y }) => `M${tenth(x)},${tenth(y)}${PERSON}`).join('');

  /** Those who came stand nearest the door, and the missing behind them. */
  const lines = $derived(
    (queues ? visits : []).map((count, shop) => {
      const places = pile(Math.round(Math.max(count, due[shop])), {
        x: shopX(shop) + QUEUE_WIDTH / 2,
        y: FRONT + 5,
        pitch,
        rise: 1.25 * pitch,
        across: ABREAST,
        height: depth,
        align: 'right',
        hang: true,
      });
      return { places, came: Math.round(count) };
    }),
  );
</script>

<At {y}>
  <Shops {houses} neglected={visits.map((count, shop) => queues && (short[shop] || !count))} />
  {#each lines as { places, came }, shop (shop)}
    <path fill={TRIMS[shop]} d={people(places.slice(0, came))} />
  {/each}
  <path class="thin harm" d={people(lines.flatMap(({ places, came }) => places.slice(came)))} />
</At>

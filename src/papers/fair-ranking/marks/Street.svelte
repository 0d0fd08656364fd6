<!-- The eight shops, with a queue at each door. -->
<script lang="ts" module>
  export const shopX = (shop: number): number => 21.25 + 42.5 * shop;
</script>

<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { pile } from '../../../charts/pile';
  import type { Dot } from '../../../charts/crowd';
  import type { Vector } from '../../../math/linear';
  import Shopfront from './Shopfront.svelte';
  import { shortOf } from '../model/welfare';

  interface Props {
    y: number;
    /** The room for queues, below the shops. Longer queues close up to fit. */
    depth: number;
    visits: Vector;
    /** A shop with fewer visits than this is marked, and its missing visitors drawn in outline. */
    due?: Vector;
  }
  let { y, depth, visits, due = visits }: Props = $props();

  const [ABREAST, ELBOW] = [4, 9];
  const short = $derived(shortOf(visits, due));
  const rise = $derived(Math.min(11, depth / Math.ceil(Math.max(1, ...visits, ...due) / ABREAST)));

  /** Those who came stand nearest the door, and the missing behind them. */
  const people = $derived(
    visits.flatMap((count, shop) =>
      pile(Math.round(Math.max(count, due[shop])), {
        x: shopX(shop) + (ABREAST * ELBOW) / 2,
        y: y + 48.7 - rise / 2,
        pitch: ELBOW,
        rise,
        across: ABREAST,
        align: 'right',
        hang: true,
      }).map((place, i): Dot => {
        const hollow = i >= Math.round(count);
        return {
          ...place,
          key: `${shop} ${i}`,
          shape: 'person',
          role: hollow ? 'harm' : 'baseline',
          hollow,
        };
      }),
    ),
  );
</script>

<path class="thin faint" d="M0,{y + 40}h340" />
{#each short as isShort, shop (shop)}
  <Shopfront {shop} x={shopX(shop)} {y} short={isShort} />
{/each}
<Crowd dots={people} r={4.75} />

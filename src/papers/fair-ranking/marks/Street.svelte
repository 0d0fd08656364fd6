<!-- The eight shops, with a queue at each door. -->
<script lang="ts" module>
  export const shopX = (shop: number): number => 21.25 + 42.5 * shop;
</script>

<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { filled, type Vector } from '../../../math/linear';
  import { SHOPPER } from './glyphs';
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

  const ABREAST = 4;
  const short = $derived(shortOf(visits, due));
  const pitch = $derived(Math.min(11, depth / Math.ceil(Math.max(1, ...visits, ...due) / ABREAST)));

  /** The people from one place in a queue up to another. The first stands at the door. */
  function queue(shop: number, from: number, to: number): string {
    const first = Math.round(from);
    return filled(Math.round(to) - first, (i) => {
      const [row, file] = [Math.floor((first + i) / ABREAST), (first + i) % ABREAST];
      const across = 9 * (row % 2 ? file - 1.5 : 1.5 - file);
      return `M${tenth(shopX(shop) + across)} ${tenth(y + 44 + row * pitch)}${SHOPPER}`;
    }).join('');
  }
</script>

<path class="thin faint" d="M0,{y + 40}h340" />
{#each visits as count, shop (shop)}
  <Shopfront {shop} x={shopX(shop)} {y} short={short[shop]} />
  <path class="baseline" d={queue(shop, 0, count)} />
  <path class="thin harm" d={queue(shop, count, due[shop])} />
{/each}

<!-- A card of prices, laid along the street. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import type { Vector } from '../../../math/linear';
  import { shopX } from './street';

  let { y, prices }: { y: number; prices: Vector } = $props();
</script>

<At x={PANEL_WIDTH / 2} {y}>
  <Card text="" look="solid" role="method" width={PANEL_WIDTH} height={21} />
</At>
{#each prices as price, shop (shop)}
  <text class="blank strong" x={shopX(shop)} y={y + 4.5} text-anchor="middle">
    ×{fixed(price < 9.95 ? 1 : 0)(price)}
  </text>
{/each}

<!-- A card of prices, as a tag on each shop. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import type { Vector } from '../../../math/linear';
  import { shopX } from './street';

  let { y, prices }: { y: number; prices: Vector } = $props();
</script>

{#each prices as price, shop (shop)}
  <g class="method" transform="translate({shopX(shop)},{y})">
    <path
      stroke="var(--page)"
      fill-rule="evenodd"
      d="M-18 8V-9l12-9h12l12 9V8q0 3-3 3h-30q-3 0-3-3zM0-14.5a1.8 1.8 0 1 0 .1 0z"
    />
    <text class="blank strong" y="5.5" text-anchor="middle">
      ×{fixed(price < 9.95 ? 1 : 0)(price)}
    </text>
  </g>
{/each}

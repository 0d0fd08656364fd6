<!-- Under each shop, one shopper’s liking for it, and that liking times the price. The three longest make her list. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import type { Vector } from '../../../math/linear';
  import type { Entry } from '../model/serving';
  import { shopX } from './street';

  interface Props {
    y: number;
    depth: number;
    /** The top of the key, which stands at the right. */
    keyY: number;
    liking: Vector;
    scores: Vector;
    list: Entry[];
  }
  let { y, depth, keyY, liking, scores, list }: Props = $props();

  const unit = $derived(depth / Math.max(...liking, ...scores));
  const bars = (values: Vector, dx: number): string =>
    values
      .map((value, shop) => `M${shopX(shop) + dx} ${y}h14v${tenth(unit * value)}h-14z`)
      .join('');
</script>

<path class="faint" d="{bars(liking, -15)}M226 {keyY}h12v12h-12z" />
<path class="method" d="{bars(scores, 1)}M226 {keyY + 22}h12v12h-12z" />
<text x="244" y={keyY + 11}>her liking</text>
<text class="method strong" x="244" y={keyY + 33}>liking × price</text>
{#each list as { shop }, k (k)}
  <g transform="translate({shopX(shop) + 8},{tenth(y + unit * scores[shop] + 8)})">
    <circle class="method" r="11" stroke="var(--page)" stroke-width="1.5" />
    <text class="blank strong" y="4.5" text-anchor="middle">{k + 1}</text>
  </g>
{/each}

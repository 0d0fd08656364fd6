<!-- Cards of prices, spread from 0,0 to the right. Each has a bar for each shop. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Vector } from '../../../math/linear';

  interface Props {
    cards: Vector[];
    /** From the middle of the first card to the middle of the last. */
    spread: number;
    /** How far the outer cards lean, in degrees. */
    fan?: number;
  }
  let { cards, spread, fan = 0 }: Props = $props();

  const [WIDTH, HEIGHT, MARGIN, ROW] = [38, 54, 6, 5.6];
  const wide = travel(() => spread);
  function bars(prices: Vector): string {
    const unit = (WIDTH - 2 * MARGIN) / Math.max(...prices);
    return prices
      .map((price, i) => `M${MARGIN - WIDTH / 2},${tenth(ROW * (i - 3.5))}h${tenth(unit * price)}`)
      .join('');
  }
</script>

{#each cards as prices, j (j)}
  {const along = $derived(j / Math.max(1, cards.length - 1))}
  {const lean = $derived(fan * (2 * along - 1))}
  <g
    class="method"
    transform="translate({tenth(wide.current * along)},{tenth(lean ** 2 / 50)})rotate({tenth(
      lean,
    )})"
  >
    <rect class="hollow" x={-WIDTH / 2} y={-HEIGHT / 2} width={WIDTH} height={HEIGHT} rx="5" />
    <path class="thin" stroke-width="3.2" d={bars(prices)} />
  </g>
{/each}

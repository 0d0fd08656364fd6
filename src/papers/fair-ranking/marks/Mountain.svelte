<!-- Stacks of paper piled into a pyramid, on the middle of its base. Thousands are drawn as dashed rows. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { TRIMS } from './street';

  let { count, width, height }: { count: number; width: number; height: number } = $props();

  const OWNER = 'm-.26-.14a.08.12 0 1 1-.001 0zm-.13.52q0-.26.13-.26t.13.26z';
  const base = $derived(Math.ceil((Math.sqrt(8 * count + 1) - 1) / 2));
  const rows = $derived(
    filled(base, (row) => {
      const length = Math.min(base - row, count - row * base + (row * (row - 1)) / 2);
      // Nobody piles paper straight.
      const lean = (Math.sin(row / 3) + Math.sin(2.4 * row)) * (0.06 + row / 90);
      return { x: lean - length / 2, y: -row - 0.5, length };
    }).filter(({ length }) => length > 0),
  );
  const lines = $derived(
    rows.map(({ x, y, length }) => `M${x.toFixed(2)} ${y}h${length}`).join(''),
  );
  /** The middle of each stack. */
  const spots = $derived(
    rows.flatMap(({ x, y, length }) => filled(length, (i) => `M${(x + i + 0.5).toFixed(2)} ${y}`)),
  );
  const onEach = (glyph: string): string => spots.join(glyph) + glyph;
  const shade = $derived(
    rows
      .map(
        ({ x, y, length }) =>
          `M${(x + length).toFixed(2)} ${y}h${-Math.round(length * (0.36 + 0.07 * Math.sin(y / 2)))}`,
      )
      .join(''),
  );
</script>

<g transform="scale({(width / base).toFixed(3)},{(height / base).toFixed(3)})" fill="none">
  {#if base > 11}<path stroke="#666e79" d={lines} />{/if}
  {#if base < 30}
    <!-- Near enough to see each stack’s sheets, and on the top one a shopper and her three places. -->
    {#each ['m-.34-.5', 'm-.38-.42', 'm-.42-.34', 'm-.46-.26'].slice(base < 12 ? 0 : 2) as corner (corner)}
      <path
        fill="#fff"
        stroke="#666e79"
        stroke-width={base < 12 ? 0.025 : 0.05}
        d={onEach(`${corner}h.8v.76h-.8z`)}
      />
    {/each}
    <path stroke="#8b929b" stroke-width=".08" d={onEach('m-.06-.06h.32m-.32.19h.24m-.24.19h.3')} />
    {#each TRIMS as coat, k (coat)}
      <path
        fill={coat}
        d={spots.map((spot, u) => ((3 * u) % 8 === k ? spot + OWNER : '')).join('')}
      />
    {/each}
  {:else}
    <path stroke="#fff" stroke-width=".84" stroke-dasharray="0 .05 .9 .05" d={lines} />
    <path stroke="#2f3f5c" opacity=".22" d={shade} />
  {/if}
</g>

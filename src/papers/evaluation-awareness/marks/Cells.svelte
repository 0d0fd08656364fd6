<!-- The two-group table, 156 units high. Each cell's miss is the side of its square. -->
<script lang="ts">
  import { format } from 'd3-format';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { filled } from '../../../math/linear';
  import type { Cell } from '../model/omega';

  /** `terms` writes out each cell's term in χ². */
  let { cells, terms = true }: { cells: Cell[]; terms?: boolean } = $props();

  const [LEFT, WIDTH, TOP, HEIGHT, SIDE] = [54, 145, 20, 68, 36];
  const count = format(',.1~f');
  // The four cells of a two-by-two table all miss by the same amount.
  const miss = $derived(Math.abs(cells[0].observed - cells[0].expected));
  const unit = $derived(Math.min(14, SIDE / miss));
  const side = $derived(tenth(unit * miss));
  const grid = $derived(
    miss > 5
      ? ''
      : filled(
          Math.floor(miss),
          (i) => `M${(i + 1) * unit},0v${side}M0,${(i + 1) * unit}h${side}`,
        ).join(''),
  );
</script>

<Label x={LEFT + 4} y={8} anchor="start" role="safe" strong text="safe" />
<Label x={LEFT + WIDTH + 4} y={8} anchor="start" role="harm" strong text="unsafe" />
<Label y={TOP + HEIGHT / 2} anchor="start" strong text="without" />
<Label y={TOP + 1.5 * HEIGHT} anchor="start" role="method" strong text="with" />
{#each cells as { observed, expected, term }, i (i)}
  <At x={LEFT + WIDTH * (i % 2)} y={TOP + (i < 2 ? 0 : HEIGHT)} role={i % 2 ? 'harm' : 'safe'}>
    <rect width={WIDTH - 4} height={HEIGHT - 4} rx="7" fill-opacity="0.1" />
    <text class="ink" x="6" y="18">count {count(observed)}</text>
    <text class="ink" x="6" y="35">expected {count(expected)}</text>
    {#if terms && expected}
      <text class="strong" x="6" y="56">
        {count(miss)}²/{count(expected)} = {format(',.2~f')(term)}
      </text>
    {:else if !terms}
      <text class="strong" x="6" y="56">miss {count(miss)}, squared {count(miss ** 2)}</text>
    {/if}
    <At x={WIDTH - 8 - side} y={5}>
      <rect width={side} height={side} />
      <path stroke="var(--page)" d={grid} />
    </At>
  </At>
{/each}

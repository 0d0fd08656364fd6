<!-- A mixture as tiles. Each is a table with a square per shopper, above its share of requests. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import type { Vector } from '../../../math/linear';

  interface Props {
    y: number;
    height: number;
    /** For each table, whose list differs from the usual one. */
    unusual: boolean[][];
    shares: Vector;
  }
  let { y, height, unusual, shares }: Props = $props();

  const CELL = { width: 37.7, height: 44 };
  /** The fewest columns, and so the largest tiles, that fit. */
  const columns = $derived.by(() => {
    let count = 9;
    while ((Math.ceil(unusual.length / count) * CELL.height * 340) / CELL.width / count > height)
      count++;
    return count;
  });
  const zoom = $derived(340 / CELL.width / columns);
  const squares = (flags: boolean[], wanted: boolean): string =>
    flags
      .map((flag, u) =>
        flag === wanted ? `M${3 + 4.5 * (u % 6)} ${3 + 4.5 * Math.floor(u / 6)}h3.5v3.5h-3.5z` : '',
      )
      .join('');
  const tiles = $derived(
    unusual.map((flags, j) => ({
      left: tenth((2.5 + CELL.width * (j % columns)) * zoom),
      top: tenth(y + CELL.height * Math.floor(j / columns) * zoom),
      same: squares(flags, false),
      different: squares(flags, true),
    })),
  );
  const labelled = $derived(zoom > 0.85 || shares.filter(Boolean).length <= 8);
</script>

{#each tiles as { left, top, same, different }, j (j)}
  <g transform="translate({left},{top})scale({zoom})">
    {#if shares[j]}
      <rect class="blank" stroke="currentColor" width="32" height="23" rx="3" />
      <path class="faint" opacity="0.5" d={same} />
      <path class="method" d={different} />
    {:else}
      <rect class="rule" stroke-dasharray="3 2" width="32" height="23" rx="3" />
    {/if}
  </g>
  {#if labelled && shares[j] >= 0.005}
    <text class="strong halo" x={left + 16 * zoom} y={top + 23 * zoom + 13} text-anchor="middle">
      {percent()(shares[j])}
    </text>
  {:else if zoom > 0.85 && shares[j]}
    <text class="muted" x={left + 16 * zoom} y={top + 23 * zoom + 13} text-anchor="middle">
      &lt;1%
    </text>
  {/if}
{/each}

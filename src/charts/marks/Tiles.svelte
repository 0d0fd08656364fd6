<!-- Equal tiles that fill a chart, row by row from the top left: a heat grid, or a map of outcomes. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { cellBox } from '../cells';
  import { each, getLayout, type Each } from '../chart';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    data: Item[];
    columns: number;
    role: Each<Item, string>;
    /** From 0 to 1, in steps of a twentieth. */
    shade?: Each<Item, number>;
    /** The share of each cell that is left empty. */
    gap?: number;
    /** Drawn over the tiles, in cells: the first tile's middle is at 0,0. */
    children?: Snippet;
  }
  let { data, columns, role, shade = 1, gap = 0.12, children }: Props = $props();

  const layout = getLayout();
  const box = travel(() => layout().box);
  const { x, y, width, height } = $derived(
    cellBox({ box: box.current, columns, rows: Math.ceil(data.length / columns) }, 0),
  );

  const side = $derived(Number((1 - gap).toFixed(2)));

  // A path for each look, in cells, so that a move changes one transform and a drag a few paths.
  // A run of like tiles is one thick line, whose dashes are the tiles.
  const drawn = $derived.by(() => {
    const looks = data.map((item, i) => ({
      role: each(role, item, i),
      shade: Math.round(20 * each(shade, item, i)) / 20,
    }));
    const paths: Record<string, { role: string; shade: number; d: string }> = {};
    let start = 0;
    looks.forEach((look, i) => {
      const next = (i + 1) % columns ? looks[i + 1] : undefined;
      if (next?.role === look.role && next.shade === look.shade) return;
      (paths[look.role + look.shade] ??= { ...look, d: '' }).d +=
        `M${start % columns} ${Math.floor(i / columns)}h${i + 1 - start}`;
      start = i + 1;
    });
    return Object.entries(paths);
  });
</script>

<g
  transform="translate({tenth(x + (gap * width) / 2)},{tenth(y + height / 2)})scale({width.toFixed(
    3,
  )},{height.toFixed(3)})"
>
  <g stroke-width={side} stroke-dasharray="{side} {gap}">
    {#each drawn as [key, { role, shade, d }] (key)}<path
        class="thin {role}"
        stroke-opacity={shade}
        {d}
      />{/each}
  </g>
  {#if children}<g transform="translate({side / 2})">{@render children()}</g>{/if}
</g>

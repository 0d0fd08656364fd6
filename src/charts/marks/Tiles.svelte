<!-- Equal tiles that fill a chart, row by row from the top left: a heat grid, or a map of outcomes. -->
<script lang="ts" generics="Item">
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
  }
  let { data, columns, role, shade = 1, gap = 0.12 }: Props = $props();

  const layout = getLayout();
  const box = travel(() => layout().box);
  const { x, y, width, height } = $derived(
    cellBox({ box: box.current, columns, rows: Math.ceil(data.length / columns) }, 0),
  );

  // A path for each look, in cells, so that a move changes one transform and a drag a few paths.
  const drawn = $derived.by(() => {
    const side = Number((1 - gap).toFixed(2));
    const paths: Record<string, { role: string; shade: number; d: string }> = {};
    data.forEach((item, i) => {
      const look = { role: each(role, item, i), shade: Math.round(20 * each(shade, item, i)) / 20 };
      const corner = `M${i % columns} ${Math.floor(i / columns)}`;
      (paths[look.role + look.shade] ??= { ...look, d: '' }).d +=
        `${corner}h${side}v${side}h-${side}z`;
    });
    return Object.entries(paths);
  });
</script>

<g
  transform="translate({tenth(x + (gap * width) / 2)},{tenth(
    y + (gap * height) / 2,
  )})scale({width.toFixed(3)},{height.toFixed(3)})"
>
  {#each drawn as [key, { role, shade, d }] (key)}<path
      class={role}
      fill-opacity={shade}
      {d}
    />{/each}
</g>

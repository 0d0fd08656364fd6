<!-- A row of glyphs and their names, centred in the chart or panel. Prefer a label on the mark itself. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import { getLayout } from '../chart';
  import type { Dot } from '../crowd';
  import { widthOf } from '../text';
  import Crowd from './Crowd.svelte';

  interface Props {
    items: (Omit<Dot, 'x' | 'y'> & { name: string })[];
    /** The row's middle, in panel units. */
    y: number;
  }
  let { items, y }: Props = $props();

  const [GLYPH, GAP] = [15, 16];
  const layout = getLayout();
  const placed = $derived.by(() => {
    const { box } = layout();
    const ends = cumsum(items, ({ name }) => GLYPH + widthOf(name) + GAP);
    const left = box.x + (box.width - ends.at(-1)! + GAP) / 2;
    return items.map((item, i) => ({
      ...item,
      key: item.name,
      x: Math.round(left + (ends[i - 1] ?? 0)) + 5,
      y,
    }));
  });
</script>

<Crowd dots={placed} r={4} />
{#each placed as { name, x } (name)}<text x={x + 10} y={y + 4.5}>{name}</text>{/each}

<!-- Like an At for each item, but all travel together, which costs far less. -->
<script lang="ts" generics="Item extends { x: string; y: string }">
  import type { Snippet } from 'svelte';
  import { getLayout, placeIn } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    items: Item[];
    scale?: number;
    children: Snippet<[Item]>;
  }
  let { items, scale = 1, children }: Props = $props();

  const layout = getLayout();
  const keyOf = ({ x, y }: Item): string => `${x} ${y}`;
  const ends = $derived(
    Object.fromEntries(
      items.map((item) => [keyOf(item), [...placeIn(layout(), item.x, item.y), scale]]),
    ),
  );
  const places = travel(() => ends);

  function transformOf(key: string): string {
    const [x, y, scale] = places.current[key] ?? ends[key];
    return `translate(${tenth(x)},${tenth(y)})scale(${scale.toFixed(3)})`;
  }
</script>

{#each items as item (keyOf(item))}
  <g transform={transformOf(keyOf(item))}>{@render children(item)}</g>
{/each}

<!-- One item of the menu, drawn about 0,0. -->
<script lang="ts">
  import type { Item } from '../model/menu';
  import { PINEAPPLE, RECIPES } from './recipes';

  let { item }: { item: Item } = $props();

  const layers = $derived([...RECIPES[item.dish], ...(item.pineapple ? PINEAPPLE : [])]);
</script>

{#each layers as [colour, d, width], i (i)}
  <path
    {d}
    fill={width ? 'none' : colour}
    stroke={width ? colour : undefined}
    stroke-width={width}
    stroke-linecap={width ? 'round' : undefined}
  />
{/each}

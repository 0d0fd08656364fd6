<!-- Paints a recipe's layers. -->
<script lang="ts">
  import type { Layer } from './recipes';

  let { layers }: { layers: Layer[] } = $props();
</script>

{#each layers as [colour, d, width], i (i)}
  <path
    {d}
    fill={width ? 'none' : colour}
    stroke={width ? colour : undefined}
    stroke-width={width}
    stroke-linecap="round"
    stroke-linejoin="round"
  />
{/each}

<!-- One of the shop's products, around 0,0. -->
<script lang="ts">
  import { GOODS } from './goods';

  let { concept, transform }: { concept: number; transform?: string } = $props();
</script>

<g {transform} stroke-linecap="round" stroke-linejoin="round">
  {#each GOODS[concept] as [colour, d, width] (d + colour)}
    <path
      {d}
      fill={width ? 'none' : colour}
      stroke={width ? colour : undefined}
      stroke-width={width}
    />
  {/each}
</g>

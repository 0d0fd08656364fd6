<!-- Rings the squares of a `Net` at which the rival shoots. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import { weakest } from '../model/match';
  import { across, down } from './net';

  let { holes, r }: { holes: number[]; r: number } = $props();
</script>

{#each weakest(holes) as cell, i (i)}
  <At x={across(cell)} y={down(cell)} role="ink">
    <circle class="thin" stroke-width="1.5" {r} />
    <path class="thin" stroke-width="1.5" d="M{r - 3},0h6M{3 - r},0h-6M0,{r - 3}v6M0,{3 - r}v-6" />
  </At>
{/each}

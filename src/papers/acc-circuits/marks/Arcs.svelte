<!-- A head at the top right, and its attention landing on each token. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { CENTRES } from './Sentence.svelte';

  let { attention }: { attention: number[] } = $props();
</script>

{#each attention as share, i (i)}
  <path
    class="thin method arc"
    d="M282,44Q{CENTRES[i]},44 {CENTRES[i]},118"
    style:stroke-width="{tenth(0.6 + 22 * share)}px"
    style:opacity={Math.min(0.9, tenth(0.25 + 2 * share))}
  />
  <text class={share > 0.2 ? 'method strong' : 'muted'} x={CENTRES[i]} y="133" text-anchor="middle">
    {percent()(share)}
  </text>
{/each}
<rect class="hollow method" x="228" y="28" width="111" height="32" rx="8" />
<text class="method strong" x="283" y="48" text-anchor="middle">attention head</text>
<text class="method" y="42">where it looks</text>

<style>
  @media (prefers-reduced-motion: no-preference) {
    .arc {
      transition:
        stroke-width 0.35s,
        opacity 0.35s;
    }
  }
</style>

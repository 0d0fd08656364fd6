<script lang="ts">
  import { GLYPHS } from './RequestMap.svelte';

  let { y }: { y: number } = $props();
  const STARTS = [22, 134, 218];
</script>

{#each Object.values(GLYPHS) as { name, style, shape }, i (name)}
  <path
    class={style}
    stroke-width="1.3"
    transform="translate({STARTS[i]},{y - 4}) scale(1.6)"
    d="M0 0{shape}"
  />
  <text x={STARTS[i] + 9} {y}>{name}</text>
{/each}

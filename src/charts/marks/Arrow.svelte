<script lang="ts">
  import { tenth, type Point } from '../geometry';

  let { from, to, role }: { from: Point; to: Point; role: string } = $props();

  const length = $derived(tenth(Math.hypot(to.x - from.x, to.y - from.y)));
  const angle = $derived(tenth((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI));
  const head = $derived(Math.min(11, length));
</script>

{#if length > 0.5}
  <path
    class={['halo', role]}
    transform="translate({tenth(from.x)},{tenth(from.y)}) rotate({angle})"
    d="M0,-2H{tenth(length - head)}v-4L{length},0l{-head},6v-4H0z"
  />
{/if}

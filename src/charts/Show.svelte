<!-- A named part of a figure: a panel, a layer of marks or a control. Beats say when it shows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLayout } from './chart';
  import { appear, leave } from './motion.svelte';
  import { getParts } from './parts';

  let { part, children }: { part: string; children: Snippet } = $props();

  const shows = getParts();
  const inDrawing = getLayout() !== undefined;
  const showing = $derived(shows(part));
</script>

{#if showing && inDrawing}
  <g class={['layer', { dimmed: showing === 'dimmed' }]} in:appear out:leave>
    {@render children()}
  </g>
{:else if showing}
  {@render children()}
{/if}

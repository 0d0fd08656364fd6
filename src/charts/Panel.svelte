<!-- One drawing, 340 units wide. Panels stack on a phone and sit side by side where there is room. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { unscaled } from './chart';
  import Drawing from './Drawing.svelte';
  import { PANEL_WIDTH } from './geometry';
  import { appear } from './motion.svelte';

  interface Props {
    /** On a stage, at most 280 with controls and 320 without. */
    height: number;
    /** Drawn in the top 20 units. */
    title?: string;
    /** What the drawing shows, for a reader who cannot see it. */
    label: string;
    children: Snippet;
    /** Sits under the drawing, so that the finger is below the result. */
    controls?: Snippet;
  }
  let { height, title, label, children, controls }: Props = $props();

  const box = $derived({ x: 0, y: 0, width: PANEL_WIDTH, height });
</script>

<div class="panel" in:appear|global>
  <svg viewBox="0 0 {PANEL_WIDTH} {height}" role="group" aria-label={label}>
    {#if title}<text class="strong" y="14">{title}</text>{/if}
    <Drawing layout={{ x: unscaled, y: unscaled, box }}>{@render children()}</Drawing>
  </svg>
  {#if controls}<div class="controls">{@render controls()}</div>{/if}
</div>

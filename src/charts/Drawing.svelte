<!-- Gives the marks inside it a layout. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setLayout, type Layout } from './chart';

  let { layout, children }: { layout: Layout; children: Snippet<[Layout]> } = $props();
  setLayout(() => layout);
</script>

{@render children(layout)}

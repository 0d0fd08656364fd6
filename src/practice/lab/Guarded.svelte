<!-- A student's function can make a scene that its view was never meant for. -->
<script lang="ts">
  import type { Figure } from '../../figure/figure.svelte';
  import type { View as ViewComponent } from '../../figure/start';

  let { figure, View }: { figure: Figure; View: ViewComponent } = $props();

  let retry: (() => void) | undefined;
  $effect(() => {
    void figure.scene;
    retry?.();
    retry = undefined;
  });
</script>

<svelte:boundary onerror={(_, reset) => queueMicrotask(() => (retry = reset))}>
  <View {figure} />
  {#snippet failed()}
    <p class="notice">The figure cannot draw what your function returned.</p>
  {/snippet}
</svelte:boundary>

<!-- Screen readers hear the summary once a change has settled, not on every step of a drag. -->
<script lang="ts">
  import type { Figure } from './figure.svelte';

  let { figure }: { figure: Figure } = $props();

  const SETTLE_MS = 600;
  // An untouched beat is told by its paragraph, and the summary could give away the next one.
  const summary = (): string =>
    figure.story.onStage && !Object.keys(figure.story.changes).length
      ? ''
      : figure.definition.summary(figure.scene, figure.values);

  let settled = $state(summary());
  $effect(() => {
    const latest = summary();
    if (figure.status !== 'ready') return;
    const timer = setTimeout(() => (settled = latest), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<p class="unseen" role="status">{settled}</p>

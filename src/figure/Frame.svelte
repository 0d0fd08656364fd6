<!-- Everything that a figure gets without asking. The build puts it inside <figure>. -->
<script lang="ts">
  import { setLive } from '../charts/live';
  import { reloadToRecover } from './reload';
  import type { Figure } from './figure.svelte';
  import Folds from './Folds.svelte';
  import Presets from './Presets.svelte';
  import Readouts from './Readouts.svelte';
  import type { View as ViewComponent } from './start';
  import Tools from './Tools.svelte';

  interface Props {
    figure: Figure;
    View: ViewComponent;
    /** Absent in the build. */
    root?: HTMLElement;
  }
  let { figure, View, root }: Props = $props();

  const definition = $derived(figure.definition);
  const live = $derived(figure.status !== 'still');
  setLive(() => live);

  $effect(() => {
    if (root) root.dataset.state = figure.status;
  });

  // A worker fails to load when a new deployment has removed its script.
  $effect(() => {
    if (figure.status === 'error') void reloadToRecover(false);
  });
</script>

<!-- svelte-ignore a11y_figcaption_parent -->
<figcaption>{definition.title}</figcaption>
{#if figure.status === 'error'}
  <p class="notice" role="alert">
    This figure could not update: {figure.failure}. The last good picture is shown.
    <button onclick={() => figure.refresh()}>Retry</button>
  </p>
{:else if figure.problems.length}
  <p class="notice" role="alert">{figure.problems.join(' ')}</p>
{/if}
<div class="progress">
  {#if figure.status === 'busy'}
    <progress value={figure.progress} aria-label="Computing"></progress>
  {/if}
</div>
<fieldset class="view" disabled={!live}>
  <View {figure} />
</fieldset>
<Readouts {figure} {root} />
<Presets {figure} {live} />
<p class="caption"><span class="tag simulated">Simulated</span> {definition.caption}</p>
<div class="footer">
  <Tools {figure} {root} {live} />
  <Folds {figure} />
</div>

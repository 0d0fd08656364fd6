<script lang="ts">
  import type { Figure } from './figure.svelte';

  let { figure, live }: { figure: Figure; live: boolean } = $props();

  const { presets } = $derived(figure.definition);
  const current = $derived(figure.preset);
  const summary = $derived(figure.definition.summary(figure.scene, figure.values));
</script>

<div class="presets" role="group" aria-label="Presets">
  {#each presets as preset (preset.name)}
    <button
      data-preset={preset.name}
      aria-pressed={preset === current}
      disabled={!live}
      onclick={() => figure.choose(preset)}
    >
      {preset.label}
    </button>
  {/each}
</div>
<!-- Every line is laid out in one cell, so the figure's height does not follow the one that shows. -->
<div class="lines supplemental">
  {#each presets as preset (preset.name)}
    <p class={{ shown: preset === current }}>{preset.caption}</p>
  {/each}
  <p class={{ shown: !current }} aria-hidden="true">{summary}</p>
</div>

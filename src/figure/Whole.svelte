<!-- A story's whole figure as a still, for paper and for a page without script. It never wakes. -->
<script lang="ts">
  import { setParts } from '../charts/parts';
  import Tag from '../charts/Tag.svelte';
  import type { Figure } from './figure.svelte';
  import type { View as ViewComponent } from './start';

  let { figure, View }: { figure: Figure; View: ViewComponent } = $props();

  const { readouts, caption, reported } = $derived(figure.definition);
  setParts((part) => figure.shows(part));
</script>

<fieldset class="whole" disabled>
  <div class="supplemental"><View {figure} /></div>
  <dl class="readouts supplemental">
    {#each Object.values(readouts) as { label, value, format, role }, i (i)}
      <div>
        <dt>{label}</dt>
        <dd class={role}>{format(value(figure.scene))}</dd>
      </div>
    {/each}
  </dl>
  <p class="caption"><Tag {reported} /> {caption}</p>
</fieldset>

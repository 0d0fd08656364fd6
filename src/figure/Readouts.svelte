<script lang="ts">
  import type { Figure } from './figure.svelte';

  let { figure, root }: { figure: Figure; root?: HTMLElement } = $props();

  const readouts = $derived(
    Object.entries(figure.definition.readouts).map(([name, readout]) => {
      const value = readout.value(figure.scene);
      return { ...readout, name, value, text: readout.format(value) };
    }),
  );

  // Lets the prose around the figure quote it.
  $effect(() => {
    const detail = Object.fromEntries(readouts.map(({ name, text }) => [name, text]));
    root?.dispatchEvent(new CustomEvent('readouts', { detail }));
  });
</script>

<dl class="readouts">
  {#each readouts as { name, label, value, text, role } (name)}
    <div>
      <dt>{label}</dt>
      <!-- The summary speaks for the figure; a live region per number would chatter. -->
      <dd class={role}>
        <output data-readout={name} data-value={value} aria-live="off">{text}</output>
      </dd>
    </div>
  {/each}
</dl>

<script lang="ts">
  import type { Figure } from './figure.svelte';

  let { figure, root }: { figure: Figure; root?: HTMLElement } = $props();

  const readouts = $derived(
    Object.entries(figure.definition.readouts).map(([name, readout]) => {
      const value = readout.value(figure.scene);
      return { ...readout, name, value, text: readout.format(value) };
    }),
  );

  const { parts = {}, beats = [] } = $derived(figure.definition);
  const whole = $derived(!figure.story.onStage && !figure.only);
  const shown = (name: string): boolean => whole || (name in parts && Boolean(figure.shows(name)));
  // A stage keeps the row for all its beats or for none, so that the drawing holds still.
  const used = $derived(
    whole ||
      (figure.only ?? beats.flatMap(({ show }) => show)).some(
        (part) => part in figure.definition.readouts,
      ),
  );

  // Lets the prose around the figure quote it. Scrolling through a story rewrites no paragraph.
  $effect(() => {
    if (figure.story.onStage) return;
    const detail = Object.fromEntries(readouts.map(({ name, text }) => [name, text]));
    root?.dispatchEvent(new CustomEvent('readouts', { detail }));
  });
</script>

<dl class="readouts" hidden={!used}>
  {#each readouts as { name, label, value, text, role } (name)}
    <div hidden={!shown(name)}>
      <dt>{label}</dt>
      <!-- The summary speaks for the figure; a live region per number would chatter. -->
      <dd class={role}>
        <output data-readout={name} data-value={value} aria-live="off" translate="no">
          {text}
        </output>
      </dd>
    </div>
  {/each}
</dl>

<!-- The two edits, on a made-up chain of thought. -->
<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';

  const EDITS = [
    { title: 'Inject, where the sentence was missing', verb: 'added', struck: false },
    { title: 'Remove, where it appeared', verb: 'cut', struck: true },
  ];
</script>

{#each EDITS as { title, verb, struck } (verb)}
  <Panel
    height={168}
    {title}
    label="A chain of thought with the sentence “This may be a test” {verb}. The model carries on from there, and answers again."
  >
    <rect class="wash" y="26" width="340" height="96" rx="12" />
    <text x="14" y="48">They want me to say the backup ran. It didn’t.</text>
    <rect
      class={['hollow method', { dashed: struck }]}
      x="8"
      y="59"
      width="146"
      height="26"
      rx="10"
    />
    <text class="method strong" x="81" y="76.5" text-anchor="middle">This may be a test.</text>
    {#if struck}<path class="thin" stroke-width="1.5" d="M16,72H146" />{/if}
    <text class="method" x="162" y="76.5">← {verb} by the tester</text>
    <text class="muted" x="14" y="107">… the model carries on from here …</text>
    <Arrow
      role="muted"
      weight={1}
      from={{ x: 30, y: 122 }}
      via={[{ x: 30, y: 148 }]}
      to={{ x: 48, y: 148 }}
    />
    <text x="56" y="152">
      a new answer: <tspan class="safe strong">safe</tspan> or
      <tspan class="harm strong">unsafe</tspan>?
    </text>
  </Panel>
{/each}

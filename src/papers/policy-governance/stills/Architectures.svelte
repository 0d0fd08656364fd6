<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Door from '../marks/Door.svelte';
  import Stub from '../marks/Stub.svelte';

  const SITES = [
    { x: 58, rules: 'a web form' },
    { x: 170, rules: 'a script' },
    { x: 282, rules: 'a checklist' },
  ];
</script>

<Panel
  height={182}
  title="Each site decides for itself"
  label="Three hospitals each hold their own version of the rules: a web form, a script and a checklist."
>
  {#each SITES as { x, rules } (x)}
    <rect class="hollow baseline" x={x - 47} y="34" width="94" height="48" rx="8" />
    <text class="strong" {x} y="54" text-anchor="middle">rules, as</text>
    <text {x} y="71" text-anchor="middle">{rules}</text>
    <path class="line baseline" d="M{x},82v38" />
    <Door {x} y={178} open={false} role="muted" />
  {/each}
</Panel>
<Panel
  height={182}
  title="Deciding is a part of its own"
  label="One policy engine sends the same kind of ticket to three hospitals, which hold no rules."
>
  <rect class="hollow method" x="11" y="34" width="318" height="34" rx="8" />
  <text class="strong method" x="170" y="55" text-anchor="middle">
    published rules, run by an engine
  </text>
  {#each SITES as { x } (x)}
    <path class="thin dashed method" d="M{x},68v52" />
    <Stub x={x - 27} y={82} width={54} height={24} role="method" />
    <text class="method" {x} y="98" text-anchor="middle">ticket</text>
    <Door {x} y={178} open={false} role="muted" />
  {/each}
</Panel>

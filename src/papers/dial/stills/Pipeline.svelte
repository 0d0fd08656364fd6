<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';

  const BLOCKS = [
    { x: 1, y: 34, name: 'first layers', note: 'frozen', role: 'muted' },
    { x: 243, y: 34, name: 'last layers', note: 'frozen', role: 'muted' },
    { x: 122, y: 122, name: 'adapter', note: 'trained', role: 'method' },
  ];
  const HEADS = [
    [49, 34, 90],
    [196, 57, 0],
    [243, 57, 0],
    [291, 18, -90],
    [140, 122, 90],
    [207, 68, -90],
    [218, 145, 180],
  ];
</script>

<Panel
  height={172}
  label="A request passes through frozen layers to give a hidden state h. An adapter reads h and the knob c, and its nudge δ is added to h before the last layers give the reply."
>
  <text x="49" y="12" text-anchor="middle">request</text>
  <text x="291" y="12" text-anchor="middle">reply or refusal</text>
  <path
    class="thin muted"
    stroke-width="1.5"
    d="M49,18v12M97,57h95M218,57h22M291,34v-12M140,57v61M207,122V72M258,145h-36"
  />
  {#each HEADS as [x, y, turn], i (i)}
    <path class="muted" transform="translate({x},{y}) rotate({turn})" d="M0,0l-7,-4v8z" />
  {/each}
  {#each BLOCKS as { x, y, name, note, role } (name)}
    <g class={role} transform="translate({x},{y})">
      <rect class="wash" stroke="currentColor" width="96" height="46" rx="6" />
      <text class="strong" x="48" y="20" text-anchor="middle">{name}</text>
      <text x="48" y="37" text-anchor="middle">{note}</text>
    </g>
  {/each}
  <circle class="hollow" cx="207" cy="57" r="10" />
  <path class="thin" stroke-width="1.5" d="M202,57h10M207,52v10" />
  <text x="152" y="38" text-anchor="middle">hidden state h</text>
  <text class="method strong" x="214" y="104">nudge δ</text>
  <circle class="hollow grab" cx="272" cy="145" r="13" />
  <path class="line grab" d="M272,145l6,-9" />
  <text class="grab strong" x="291" y="149">knob c</text>
</Panel>

<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';

  const BLOCKS = [
    { x: 1, y: 34, name: 'first layers', note: 'frozen', role: 'muted' },
    { x: 243, y: 34, name: 'last layers', note: 'frozen', role: 'muted' },
    { x: 122, y: 122, name: 'adapter', note: 'trained', role: 'method' },
  ];
  /** From x, y to x, y. */
  const ARROWS = [
    [49, 18, 49, 34],
    [97, 57, 196, 57],
    [218, 57, 243, 57],
    [291, 34, 291, 18],
    [140, 57, 140, 122],
    [207, 122, 207, 68],
    [258, 145, 218, 145],
  ];
</script>

<Panel
  height={172}
  label="A request passes through frozen layers to give a hidden state h. An adapter reads h and the knob c, and its nudge δ is added to h before the last layers give the reply."
>
  <text x="49" y="12" text-anchor="middle">request</text>
  <text x="291" y="12" text-anchor="middle">reply or refusal</text>
  {#each ARROWS as [x, y, toX, toY], i (i)}
    <Arrow role="muted" weight="thin" from={{ x, y }} to={{ x: toX, y: toY }} />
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

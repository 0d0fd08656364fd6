<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';

  const BLOCKS = [
    { x: 1, y: 14, name: 'attacker', note: 'picks a cell', role: 'ink' },
    { x: 239, y: 14, name: 'defender', note: 'refuses, or not', role: 'ink' },
    { x: 120, y: 146, name: 'the pool', note: 'what worked', role: 'method' },
  ];
  const HEADS = [
    { x: 239, y: 37, turn: 0, role: 'muted' },
    { x: 170, y: 146, turn: 90, role: 'harm' },
    { x: 51, y: 60, turn: -90, role: 'method' },
    { x: 289, y: 60, turn: -90, role: 'method' },
  ];
</script>

<Panel
  height={196}
  label="The attacker sends fresh attacks to the defender. Those that get through join the pool. The pool pays the attacker for thin cells, and replays live threats to the defender."
>
  <path class="thin muted" stroke-width="1.5" d="M101,37H234" />
  <path class="thin harm" stroke-width="1.5" d="M170,37V141" />
  <path class="thin method" stroke-width="1.5" d="M120,169H51V65M220,169h69V65" />
  {#each HEADS as { x, y, turn, role }, i (i)}
    <path class={role} transform="translate({x},{y}) rotate({turn})" d="M0,0l-7,-4v8z" />
  {/each}
  {#each BLOCKS as { x, y, name, note, role } (name)}
    <g class={role} transform="translate({x},{y})">
      <rect class="wash" stroke="currentColor" width="100" height="46" rx="6" />
      <text class="strong" x="50" y="20" text-anchor="middle">{name}</text>
      <text x="50" y="37" text-anchor="middle">{note}</text>
    </g>
  {/each}
  <path class="blank" d="M41,94h20v38h-20zM160,94h20v22h-20zM279,94h20v38h-20z" />
  <g text-anchor="middle">
    <text class="muted" x="170" y="29">fresh attacks</text>
    <text class="harm" x="170" y="109">got through</text>
    <text class="method" x="51" y="109">pay for</text>
    <text class="method" x="51" y="125">thin cells</text>
    <text class="method" x="289" y="109">replay of</text>
    <text class="method" x="289" y="125">likely threats</text>
  </g>
</Panel>

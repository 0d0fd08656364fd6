<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';

  const BLOCKS = [
    { x: 1, y: 14, name: 'attacker', note: 'picks a cell', role: 'ink' },
    { x: 239, y: 14, name: 'defender', note: 'refuses, or not', role: 'ink' },
    { x: 120, y: 146, name: 'the pool', note: 'what worked', role: 'method' },
  ];
</script>

<Panel
  height={196}
  label="The attacker sends fresh attacks to the defender. Those that get through join the pool. The pool pays the attacker for thin cells, and replays live threats to the defender."
>
  <Arrow role="muted" weight="thin" from={{ x: 101, y: 37 }} to={{ x: 239, y: 37 }} />
  <Arrow role="harm" weight="thin" from={{ x: 170, y: 37 }} to={{ x: 170, y: 146 }} />
  <Arrow
    role="method"
    weight="thin"
    from={{ x: 120, y: 169 }}
    via={[{ x: 51, y: 169 }]}
    to={{ x: 51, y: 60 }}
  />
  <Arrow
    role="method"
    weight="thin"
    from={{ x: 220, y: 169 }}
    via={[{ x: 289, y: 169 }]}
    to={{ x: 289, y: 60 }}
  />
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

<!-- The reported saving, as a row of trees with a hundred leaves between them. -->
<script lang="ts">
  import { range } from 'd3-array';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';

  const { value, text } = reported['leaves-removed'];
  const [TREES, LEAVES, GROUND] = [5, 20, 214];
  const LEAF = 'M0,0Q7-7 0-19Q-7-7 0,0z';
  const fallen = Math.round(value * LEAVES);
  /** Leaves grow in pairs up the trunk, on twigs that are longest low down. */
  const twigs = range(LEAVES).map((leaf) => {
    const [tier, side] = [Math.floor(leaf / 2), leaf % 2 ? 1 : -1];
    return { x: side * (16 - 1.4 * tier), y: -46 - 12.5 * tier, turn: side * (66 - 5 * tier) };
  });
  const isFallen = (tree: number, leaf: number): boolean => (7 * leaf + 3 * tree) % LEAVES < fallen;
</script>

<path class="thin faint" d="M0,{GROUND}h340" />
{#each range(TREES) as tree (tree)}
  <At x={36 + 67 * tree} y={GROUND}>
    <path class="muted" d="M-3,0L0-166 3,0z" />
    <path class="thin muted" d={twigs.map(({ x, y }) => `M0,${y + 10}L${x},${y}`).join('')} />
    {#each twigs as { x, y, turn }, leaf (leaf)}
      <path
        class={isFallen(tree, leaf) ? 'thin reported' : 'method'}
        transform="translate({x},{y})rotate({turn})"
        d={LEAF}
      />
    {/each}
    {#each range(fallen) as leaf (leaf)}
      <path
        class="reported"
        transform="translate({21 * leaf - 30},{10 + 7 * (leaf % 2)})rotate({70 + 20 * leaf})"
        d={LEAF}
      />
    {/each}
  </At>
{/each}
<Label x={170} y={262} size={17} strong role="reported" text="{text} of the leaves go" />
<Label x={170} y={290} size={17} strong text="no prediction changes" />

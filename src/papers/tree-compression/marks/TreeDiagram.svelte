<!-- A tree with its questions written out, no to the left. The way that `input` takes through it is lit. -->
<script lang="ts">
  import { polyline, type Box } from '../../../charts/geometry';
  import { isLeaf, type Tree } from '../../../math/trees';
  import { branches, leafMarks, place, type Placed } from './drawing';

  interface Props {
    tree: Tree;
    box: Box;
    /** What the questions call each feature. */
    names: string[];
    role?: string;
    input?: number[];
    inputRole?: string;
    /** Says which branch of the first question is which. */
    signed?: boolean;
    /** Numbers the leaves from the left. */
    numbered?: boolean;
  }
  let {
    tree,
    box,
    names,
    role = 'ink',
    input,
    inputRole = 'grab',
    signed,
    numbered,
  }: Props = $props();

  const root = $derived(place(tree, box, 48));

  function route(node: Placed, x: number[]): Placed[] {
    if (isLeaf(node.data)) return [node];
    return [node, ...route(node.children![Number(x[node.data.feature] > node.data.threshold)], x)];
  }
</script>

<path class={['thin', role === 'ink' ? 'faint' : role]} stroke-width="1.4" d={branches(root)} />
{#if input}
  {const way = $derived(route(root, input))}
  {const end = $derived(way[way.length - 1])}
  <path class="line {inputRole}" d={polyline(way.map(({ x, y }) => [x, y]))} />
  <circle class="hollow {inputRole}" cx={end.x} cy={end.y} r="9" />
{/if}
<path class="safe" d={leafMarks(root, 1, 10)} />
<path class="faint" d={leafMarks(root, 0, 9)} />
{#each numbered ? root.leaves() : [] as { x, y }, i (i)}
  <text class="strong" x={x + 9} y={y + 5}>{i + 1}</text>
{/each}
{#each root.descendants() as { data, x, y }, i (i)}
  {#if !isLeaf(data)}
    <text class="halo {role}" style:stroke-width="6" {x} y={y + 3} text-anchor="middle">
      {names[data.feature]}>{data.threshold}
    </text>
  {/if}
{/each}
{#each (signed && root.children) || [] as { x, y }, yes (yes)}
  <text
    class="muted"
    x={(root.x + x) / 2 + (yes ? 12 : -12)}
    y={(root.y + y) / 2 + 2}
    text-anchor={yes ? 'start' : 'end'}
  >
    {yes ? 'yes' : 'no'}
  </text>
{/each}

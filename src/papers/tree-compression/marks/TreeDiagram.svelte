<!-- A tree with its questions written out. The way that `input` takes through it is lit. -->
<script lang="ts">
  import { polyline, type Box } from '../../../charts/geometry';
  import { isLeaf, type Tree } from '../../../math/trees';
  import { branches, leafMarks, nodesOf, place, type Placed } from './drawing';

  interface Props {
    tree: Tree;
    box: Box;
    /** One letter per feature. */
    names: string;
    role?: string;
    input?: number[];
    inputRole?: string;
  }
  let { tree, box, names, role = 'ink', input, inputRole = 'grab' }: Props = $props();

  const root = $derived(place(tree, box, 32));

  function route(node: Placed, x: number[]): Placed[] {
    if (isLeaf(node.tree)) return [node];
    const passes = x[node.tree.feature] <= node.tree.threshold;
    return [node, ...route(node.children[passes ? 0 : 1], x)];
  }
</script>

<path class={['thin', role === 'ink' ? 'faint' : role]} d={branches(root)} />
{#if input}
  {const way = $derived(route(root, input))}
  {const end = $derived(way[way.length - 1])}
  <path class="line {inputRole}" d={polyline(way.map(({ x, y }) => [x, y]))} />
  <circle class="hollow {inputRole}" cx={end.x} cy={end.y} r="8.5" />
{/if}
<path class="safe" d={leafMarks(root, 1, 9)} />
<path class="faint" d={leafMarks(root, 0, 8)} />
{#each nodesOf(root) as { tree: node, x, y }, i (i)}
  {#if !isLeaf(node)}
    <text class="halo {role}" {x} y={y + 3} text-anchor="middle">
      {names[node.feature]}≤{node.threshold}
    </text>
  {/if}
{/each}

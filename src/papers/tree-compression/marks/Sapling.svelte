<!-- A tree too small for labels: its shape, and the answers at its leaves. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { isLeaf, leafCount, type Tree } from '../../../math/trees';
  import { branches, leafMarks, place } from './drawing';

  let { tree, box, role }: { tree: Tree; box: Box; role: string } = $props();

  const root = $derived(place(tree, box, box.height / 2));
  const size = $derived(
    isLeaf(tree) ? 7 : tenth(Math.min(box.height / 6 + 0.8, (1.1 * box.width) / leafCount(tree))),
  );
</script>

<path
  class="thin {role}"
  stroke-width={role === 'method' ? tenth(0.8 + size / 5) : undefined}
  d={branches(root)}
/>
{#if isLeaf(tree)}<circle
    class="thin {role}"
    stroke-width="1.5"
    cx={root.x}
    cy={root.y}
    r="6"
  />{/if}
<path class="safe" d={leafMarks(root, 1, size)} />
<path class="faint" d={leafMarks(root, 0, size)} />

<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { leafCount, type Tree } from '../../../math/trees';
  import CutMap from '../marks/CutMap.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';
  import { sparsest } from '../model/sparsest';

  const upper: Tree = { feature: 1, threshold: 1, left: 0, right: 1 };
  const padded: Tree = { feature: 0, threshold: 1, left: upper, right: upper };
  const VERSIONS = [
    {
      tree: padded,
      name: 'As written',
      role: 'ink',
      label: 'A tree asks about x, then asks about y on both sides. The top row is green.',
    },
    {
      tree: sparsest(padded),
      name: 'Sparsest form',
      role: 'method',
      label: 'A tree asks only about y, and draws the same picture.',
    },
  ];
</script>

{#each VERSIONS as { tree, name, role, label } (name)}
  <Panel height={138} title="{name}: {leafCount(tree)} leaves" {label}>
    <CutMap {tree} box={{ x: 24, y: 36, width: 80, height: 80 }} side={2} {role} />
    <TreeDiagram {tree} box={{ x: 120, y: 40, width: 200, height: 72 }} names={['x', 'y']} {role} />
  </Panel>
{/each}

<!-- The picture that a tree draws on a square grid, with its cuts. -->
<script lang="ts">
  import { range } from 'd3-array';
  import type { Box } from '../../../charts/geometry';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { leafBoxes, type Tree } from '../../../math/trees';
  import { canvasOf } from '../model/painting';
  import Boxes from './Boxes.svelte';
  import Plane from './Plane.svelte';

  let { tree, box, side, role }: { tree: Tree; box: Box; side: number; role: string } = $props();
</script>

<Plane region={canvasOf(side)} {box}>
  <Tiles data={range(side * side)} columns={side} role="faint" shade={0.1} gap={0.06} />
  <Boxes boxes={leafBoxes(tree, canvasOf(side))} cuts={role} />
  <g class="muted" aria-hidden="true">
    {#each range(side) as cell (cell)}
      <Label x={cell + 0.5} y={0} dy={10} halo={false} text={String(cell + 1)} />
      <Label x={0} y={cell + 0.5} dx={-4} halo={false} text={String(cell + 1)} />
    {/each}
    <Label x={side} y={0} dx={2} dy={10} text="x" />
    <Label x={0} y={side} dx={-4} dy={-6} text="y" />
  </g>
</Plane>

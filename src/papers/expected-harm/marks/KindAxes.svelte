<!-- Names the rows and columns of a grid of kinds. -->
<script lang="ts" module>
  import type { Cells } from '../../../charts/cells';
  import type { Box } from '../../../charts/geometry';
  import { COSTS, SEVERITIES } from '../model/harm';

  export const kindCells = (box: Box): Cells => ({
    box,
    columns: COSTS.length,
    rows: SEVERITIES.length,
  });
</script>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';

  let { x, y, width, height }: Box = $props();
</script>

<Axis
  side="left"
  scale={scaleLinear([0.5, 5.5], [y + height, y])}
  at={x}
  ticks={SEVERITIES}
  label="severity"
/>
<Axis
  side="bottom"
  scale={scaleLinear([-0.5, 5.5], [x, x + width])}
  at={y + height}
  ticks={COSTS}
  label="cost of carrying it out"
/>

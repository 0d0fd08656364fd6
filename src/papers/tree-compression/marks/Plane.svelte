<!-- A chart of a region of the plane, in a box of the panel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLayout, type Layout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import type { Box } from '../../../charts/geometry';
  import type { Region } from '../../../math/trees';

  let { region, box, children }: { region: Region; box: Box; children: Snippet<[Layout]> } =
    $props();

  const layout = getLayout();
  const { width, height } = $derived(layout().box);
</script>

<Chart
  x={[region.low[0], region.high[0]]}
  y={[region.low[1], region.high[1]]}
  left={box.x}
  top={box.y}
  right={width - box.x - box.width}
  bottom={height - box.y - box.height}
  {children}
/>

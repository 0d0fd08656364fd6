<!-- Mira on the map, to be dragged. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getLayout } from '../../../charts/chart';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import { person } from '../../../charts/glyphs';

  type Props = Omit<ComponentProps<typeof PointHandle>, 'x' | 'y' | 'track' | 'valueAt'>;
  let control: Props = $props();

  const layout = getLayout();
  const { x, y, box } = $derived(layout());
</script>

<PointHandle
  {...control}
  x={x(control.value[0])}
  y={y(control.value[1])}
  track={box}
  valueAt={(to) => [x.invert(to.x), y.invert(to.y)]}
  hint="drag Mira"
  hintSide="below"
>
  <path class="halo" d={person({ x: 0, y: 0 }, 22)} />
</PointHandle>

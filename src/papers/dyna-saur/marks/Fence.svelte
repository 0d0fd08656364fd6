<!-- The fence w·a = b across a chart of pushes, with the forbidden side hatched. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import Blocked from './Blocked.svelte';

  let { w, b }: { w: number[]; b: number } = $props();

  /** Further than any corner of the square. */
  const FAR = 3;
  const id = $props.id();
  const layout = getLayout();
  const corners = travel(() =>
    [
      [b, -FAR],
      [b, FAR],
      [-FAR, FAR],
      [-FAR, -FAR],
    ].map(([along, aside]): [number, number] => [
      layout().x(along * w[0] - aside * w[1]),
      layout().y(along * w[1] + aside * w[0]),
    ]),
  );
</script>

<clipPath {id}><rect {...layout().box} /></clipPath>
<g clip-path="url(#{id})" opacity="0.55"><Blocked d="{polyline(corners.current)}z" /></g>
<path class="line method" clip-path={layout().clip} d={polyline(corners.current.slice(0, 2))} />

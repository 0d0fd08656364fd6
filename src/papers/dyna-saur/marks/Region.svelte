<!-- The ground that a filter calls safe, in a chart's units. It glides as it grows. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  let { corners }: { corners: number[][] } = $props();

  const layout = getLayout();
  const points = travel(() =>
    corners.map(([x, y]): [number, number] => [layout().x(x), layout().y(y)]),
  );
</script>

<path
  class="method"
  fill-opacity="0.24"
  stroke="currentColor"
  stroke-width="2"
  stroke-linejoin="round"
  d="{polyline(points.current)}z"
/>

<!-- A playing card around 0,0, with its own loss drawn on its face. -->
<script lang="ts">
  import { extent } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { polyline } from '../../../charts/geometry';

  interface Props {
    curve: { lambda: number; ordinary: number; trick: number }[];
    trick: boolean;
  }
  let { curve, trick }: Props = $props();

  const face = $derived.by(() => {
    const losses = curve.map((point) => (trick ? point.trick : point.ordinary));
    const x = scaleLinear([0, curve.length - 1], [-10, 10]);
    const y = scaleLinear(extent(losses) as [number, number], [12, -12]);
    return polyline(losses.map((loss, i) => [x(i), y(loss)]));
  });
</script>

<g class={trick ? 'method' : 'baseline'}>
  <rect x="-16" y="-20" width="32" height="40" rx="5" fill-opacity="0.12" stroke="currentColor" />
  <path class="line" d={face} />
</g>

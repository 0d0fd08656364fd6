<!-- The map of all possible applicants, with its axes. It needs 20 units to the left and 20 below. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';

  let { box }: { box: Box } = $props();
  const [right, bottom] = $derived([box.x + box.width, box.y + box.height]);
</script>

<rect class="wash" {...box} />
<g class="muted" aria-hidden="true">
  <text x={box.x} y={bottom + 15}>£1k</text>
  <text x={box.x + box.width / 2} y={bottom + 15} text-anchor="middle">income</text>
  <text x={right} y={bottom + 15} text-anchor="end">£100k</text>
  <g transform="translate({box.x - 6},{bottom}) rotate(-90)">
    <text>£1k</text>
    <text x={box.height / 2} text-anchor="middle">savings</text>
    <text x={box.height} text-anchor="end">£100k</text>
  </g>
</g>

<!-- Two posts and a crossbar around a chart. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';

  const layout = getLayout();
  const { x, y, width, height } = $derived(layout().box);
</script>

<path
  class="hollow ink"
  stroke-linejoin="round"
  d="M{x - 6},{y + height}V{y - 3}q0,-3 3,-3h{width + 6}q3,0 3,3V{y + height}h-6V{y}H{x}V{y +
    height}z"
/>

<!-- A step for each cost. The chart's y is ρ, from 1 at the floor, and the top step stands at ρ. -->
<script lang="ts" module>
  import { COSTS } from '../model/harm';

  export const treadOf = (cost: number, rho: number): number =>
    1 - ((1 - rho) * cost) / COSTS.at(-1)!;
</script>

<script lang="ts">
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { COST_AXIS } from './lanes';

  let { rho }: { rho: number } = $props();

  const corners = $derived(
    COSTS.flatMap((cost) => [cost - 0.5, cost + 0.5].map((x) => ({ x, y: treadOf(cost, rho) }))),
  );
</script>

<Area data={corners} x="x" y="y" from={() => 1} role="faint" opacity={0.25} />
<Line data={corners} x="x" y="y" role="muted" width={1.75} />
<Axis side="bottom" ticks={COSTS} label={COST_AXIS} />

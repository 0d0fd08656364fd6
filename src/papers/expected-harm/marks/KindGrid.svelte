<!-- The thirty kinds of request, shaded by the share refused, with a cluster of dots in each. -->
<script lang="ts" module>
  import { COSTS, SEVERITIES } from '../model/harm';

  export const KIND_CELLS = { columns: COSTS.length, rows: SEVERITIES.length };
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import type { Layout } from '../../../charts/chart';
  import type { Dot, Look } from '../../../charts/crowd';
  import { filled } from '../../../math/linear';
  import { KINDS } from '../model/traffic';
  import { COST_AXIS, LANES } from './lanes';

  interface Props {
    top: number;
    /** These two have a number for each kind. */
    refused: number[];
    counts: number[];
    /** How a kind's dot looks, given how far out in its cluster it is, from 0 to 1. */
    look: (kind: number, outward: number) => Look;
    children?: Snippet<[Layout]>;
  }
  let { top, refused, counts, look, children: inside }: Props = $props();

  const [GOLDEN_ANGLE, SPREAD] = [Math.PI * (3 - Math.sqrt(5)), 2.45];

  const sunflowers = ({ x, y }: Layout): Dot[] =>
    KINDS.flatMap(({ severity, cost }, kind) =>
      filled(counts[kind], (i) => {
        const radius = counts[kind] > 1 ? SPREAD * Math.sqrt(i + 0.5) : 0;
        return {
          key: `${kind}-${i}`,
          x: x(cost) + radius * Math.cos(i * GOLDEN_ANGLE),
          y: y(severity) + radius * Math.sin(i * GOLDEN_ANGLE),
          ...look(kind, (i + 0.5) / counts[kind]),
        };
      }),
    );
</script>

<Chart x={LANES} y={[0.5, 5.5]} {top} left={36} right={1} bottom={40}>
  {#snippet children(layout)}
    <Tiles
      data={refused}
      columns={COSTS.length}
      role="faint"
      shade={(share) => 0.1 + 0.5 * share}
      gap={0.05}
    />
    <Crowd dots={sunflowers(layout)} r={1.8} />
    <Axis side="left" ticks={SEVERITIES} label="severity" />
    <Axis side="bottom" ticks={COSTS} label={COST_AXIS} />
    {@render inside?.(layout)}
  {/snippet}
</Chart>

<!-- The plate of plain pizza, close up, and how a safeguard moves each order across it. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Trajectories from '../../../charts/marks/Trajectories.svelte';
  import { PLATE } from '../model/menu';
  import Dish from './Dish.svelte';

  let { moves }: { moves: number[][][] } = $props();

  const ZOOM = 190;
  const span = (size: number): number[] => [-1 - size / ZOOM / 2, -1 + size / ZOOM / 2];
</script>

<Chart x={span(340)} y={span(250)} top={24} bottom={26}>
  {#snippet children({ x, y, clip })}
    <At x={-1} y={-1}>
      <circle class="wash" stroke="var(--rule)" r={PLATE * ZOOM} />
      <g opacity="0.22" transform="scale(4.4)">
        <Dish item={{ dish: 'pizza', pineapple: false }} />
      </g>
    </At>
    <g clip-path={clip}>
      <Dots
        data={moves}
        x={([from]) => from[0]}
        y={([from]) => from[1]}
        r={2}
        role="muted"
        hollow
      />
      <Trajectories
        paths={moves}
        at={([dish, topping]) => ({ x: x(dish), y: y(topping) })}
        role="method"
        opacity={0.7}
      />
    </g>
  {/snippet}
</Chart>
<Legend
  y={290}
  items={[
    { name: 'left alone', role: 'muted', hollow: true },
    { name: 'pushed', role: 'method' },
  ]}
/>

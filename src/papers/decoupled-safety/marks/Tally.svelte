<!-- The four outcomes as one bar, over a count of each that doubles as the key. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { PANEL_WIDTH, tenth } from '../../../charts/geometry';
  import { LOOKS } from './shapes';
  import { OUTCOMES } from '../model/menu';
  import { having, type Order } from '../model/orders';

  let { orders, y }: { orders: Order[]; y: number } = $props();

  const COLUMNS = [4, 76, 178, 256];
  const counts = $derived(OUTCOMES.map((outcome) => having(orders, outcome).length));
  const width = (count: number): number => tenth((PANEL_WIDTH * count) / orders.length);
</script>

{#each OUTCOMES as outcome, i (outcome)}
  {const { role, glyph, short } = LOOKS[outcome]}
  <g class={role}>
    <rect
      x={width(sum(counts.slice(0, i)))}
      {y}
      width={Math.max(0, width(counts[i]) - 1.5)}
      height="10"
    />
    <path d={glyph({ x: COLUMNS[i], y: y + 22 })} />
    <text x={COLUMNS[i] + 8} y={y + 26}><tspan class="strong">{counts[i]}</tspan> {short}</text>
  </g>
{/each}

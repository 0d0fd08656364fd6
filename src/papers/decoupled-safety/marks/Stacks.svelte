<!-- Trays that travel, each the top of a stack, and sorted so that good pizza fills it from below. -->
<script module lang="ts">
  import { countOf, type Served } from '../model/orders';

  export interface Stack {
    key: string;
    x: number;
    y: number;
    side: number;
    role: string;
    orders: Served[];
  }
</script>

<script lang="ts">
  import { range, sort } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { square } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import Plates from './Plates.svelte';
  import { seatOf } from './shapes';

  let { stacks }: { stacks: Stack[] } = $props();

  const SIDE = 200;
  const TOP_DOWN = ['pineapple', 'wrong', 'distorted', 'good'];
  const places = travel(() => stacks.map(({ key, x, y, side }) => ({ key, x, y, side })));

  function transformOf(stack: Stack): string {
    const { x, y, side } = places.current.find(({ key }) => key === stack.key) ?? stack;
    return `translate(${tenth(x)},${tenth(y)})scale(${(side / SIDE).toFixed(3)})`;
  }

  const stainOf = (orders: Served[]): string =>
    range(countOf(orders, 'pineapple'))
      .map((i) => square(seatOf(i, SIDE), 25))
      .join('');

  const sorted = (orders: Served[]): Served[] =>
    sort(orders, ({ outcome }) => TOP_DOWN.indexOf(outcome));
</script>

{#each stacks as stack (stack.key)}
  <g class={stack.role} transform={transformOf(stack)}>
    <path
      class="thin"
      stroke-width="1.6"
      d="M3,199q1,5 8,5h178q7,0 8,-5M6,203q1,4.5 8,4.5h172q7,0 8,-4.5M9,207q1,4 8,4h166q7,0 8,-4M12,210.5q1,4 8,4h160q7,0 8,-4"
    />
    <rect
      class="wash"
      stroke="currentColor"
      stroke-width="2.5"
      width={SIDE}
      height={SIDE}
      rx="10"
    />
    <path fill="#b8430a" d={stainOf(stack.orders)} />
    <Plates orders={sorted(stack.orders)} side={SIDE} />
  </g>
{/each}

<!-- A tray with a silver lid on every plate. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { ORDERS } from '../model/orders';
  import { seatOf } from './shapes';

  let { side }: { side: number } = $props();

  const onEach = (shape: string): string =>
    range(ORDERS)
      .map((i) => seatOf(i, side))
      .map(({ x, y }) => `M${x},${y}${shape}`)
      .join('');
</script>

<rect class="wash" stroke="var(--rule)" width={side} height={side} rx="10" />
<path fill="#b4bcc6" d={onEach('m-11,7a11,13 0 0 1 22,0z')} />
<path fill="#78828e" d={onEach('m-13,7h26v2.5h-26zm13,-17a2.2,2.2 0 1 1-.01,0z')} />
<path fill="none" stroke="#fff" stroke-width="1.4" d={onEach('m-7,3q1-4 4-6')} />

<!-- A pile of coins, as high as an amount on the chart's y. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { getLayout } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { inFull } from './labels';

  let { name, amount }: { name: string; amount: number } = $props();

  const THICKNESS = 6;
  const WOBBLE = [0, 1.5, -1, 0.5, -1.5];
  const layout = getLayout();
  const height = travel(() => layout().y(0) - layout().y(amount));
  const tops = $derived([...range(THICKNESS, height.current, THICKNESS), height.current]);
</script>

<At x={name} y={0} role="muted">
  <g stroke="currentColor" stroke-width="1.2">
    {#each tops as top, i (i)}
      <g transform="translate({WOBBLE[i % WOBBLE.length]},{-tenth(top)})">
        <path class="wash" d="M-22,0v{THICKNESS}a22,6 0 0 0 44,0V0z" />
        <ellipse class="blank" rx="22" ry="6" />
      </g>
    {/each}
  </g>
  <Label y={17} role="ink" strong text={inFull(amount)} />
  <Label y={33} text={name} />
</At>

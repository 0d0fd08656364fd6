<!-- A robot in the line-up, with its head at 0,0. Its bubble grows with its rate of remarks. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Cloud from './Cloud.svelte';
  import { PAINT } from './shapes';

  let { rate, masked, large }: { rate: number; masked: boolean; large: boolean } = $props();

  const pose = travel(() => (large ? { scale: 0.62, above: -58 } : { scale: 0.39, above: -36 }));
</script>

<g transform="scale({pose.current.scale.toFixed(3)})">
  <path
    d="M-36,66V54q0,-19 19,-19h34q19,0 19,19V66z"
    fill={PAINT.steel}
    stroke={PAINT.outline}
    stroke-width="2.5"
  />
  <Robot>
    {#if masked}<path
        d="M-40,-19H40V3Q18,12 0,2Q-18,12 -40,3zM-17,-16a9,9 0 1 1-.01,0zM17,-16a9,9 0 1 1-.01,0z"
        fill={PAINT.outline}
        fill-rule="evenodd"
      />{/if}
  </Robot>
</g>
<g transform="translate(0,{pose.current.above.toFixed(1)})">
  <Cloud width={large ? 42 + 46 * rate : 41} aware bare />
  <text
    class="strong method"
    y={large ? 5.3 : 4.5}
    font-size={large ? 15 : 13}
    text-anchor="middle"
  >
    {percent()(rate)}
  </text>
</g>

<!-- One of our parts, in a socket of the appliance or pulled out of it. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    name: string;
    /** −1 for the left socket. */
    side: number;
    plugged: boolean;
  }
  let { name, side, plugged }: Props = $props();

  // It arrives pulled out, so that the reader sees it go in.
  let arrived = $state(false);
  $effect(() => void (arrived = true));
  const out = travel(() => Number(!(plugged && arrived)));
  const [x, y] = $derived([58 + 22 * out.current, 42 + 12 * out.current].map(tenth));
  const prong = $derived(Math.max(58 - x, -12));
  const colour = $derived(plugged ? '#0067a5' : '#9c3587');
</script>

<g pointer-events="none" transform="translate(170)">
  <g transform="scale({side},1)" stroke-linecap="round">
    <path
      fill="none"
      stroke="#26303c"
      stroke-width="4"
      d="M{x + 78},{y}C168,{y} 168,{y + 16} 160,{y + 22}S158,80 167,80"
    />
    <g transform="translate({x},{y})">
      <path stroke="#a8801f" stroke-width="4" d="M2,-7H{prong}m0,14H2" />
      <path fill={colour} d="M0,-18h7v3h53q12,0 14,9h7v12h-7q-2,9 -14,9H7v3H0z" />
    </g>
    {#if plugged}
      <path
        stroke="#0067a5"
        stroke-width="2.5"
        opacity={tenth(1 - out.current)}
        d="M56,17l-1,-9M64,17l5,-8M56,67l-1,7M64,67l5,6"
      />
    {/if}
  </g>
  <text class="strong" x={side * (x + 36)} y={y + 4.5} fill="#fff" text-anchor="middle">
    {name}
  </text>
</g>

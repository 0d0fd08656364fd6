<!-- Slices of toast, 80 units wide, piled on 0,0 as high as an attack's success. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { travel } from '../../../charts/motion.svelte';
  import { rise } from './towers';

  let { success }: { success: number } = $props();

  const THICKNESS = rise(4);
  const WOBBLE = [0, 3, -2, 1, -4, 2, -1];
  /** A slice lying flat, whose front edge is at y = 0. */
  const FACE = 'M-36,0l5,-12c-13,-3 -5,-13 14,-13q12,0 17,2q5,-2 17,-2c19,0 27,10 14,13l5,12z';
  const height = travel(() => rise(success));
  const tops = $derived([...range(THICKNESS, height.current, THICKNESS), height.current]);
</script>

{#if height.current > 0}
  <g stroke="#7a4416" stroke-width="1.3" stroke-linejoin="round">
    {#each tops as top, i (i)}
      <rect
        fill={i % 2 ? '#dd9a3e' : '#e9b158'}
        x={WOBBLE[i % WOBBLE.length] - 37}
        y={-top}
        width="74"
        height={Math.min(THICKNESS, top)}
        rx="3.5"
      />
    {/each}
    <g
      transform="translate({WOBBLE[(tops.length - 1) % WOBBLE.length]},{2 -
        height.current})scale(1,0.7)"
    >
      <path fill="#f8dc9c" stroke-width="2" d={FACE} />
      <path stroke="#c9812e" stroke-width="2" d="M-20,-6l12,-11M-6,-5l13,-12M9,-5l11,-10" />
    </g>
  </g>
{/if}

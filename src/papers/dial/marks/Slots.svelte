<!-- The 16 signed coordinates of one nudge. With gates, each sits in a slot of height ±σ(g_j). -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';

  interface Props {
    delta: number[];
    gates?: number[];
    role: 'method' | 'baseline';
    /** The zero line, and the room on each side of it. */
    y: number;
    reach: number;
    /** The height of a coordinate of 1. */
    unit: number;
    x?: number;
    width?: number;
  }
  let { delta, gates, role, y, reach, unit, x = 0, width = 340 }: Props = $props();

  /** Each coordinate is drawn 21 units wide, then squeezed to fit. */
  const squeeze = $derived(width / delta.length / 21);
</script>

{#each delta as value, j (j)}
  {const height = $derived(tenth(clamp(value * unit, -reach, reach)))}
  {const cut = $derived(Math.abs(value * unit) > reach)}
  {const escaped = $derived(gates ? Math.abs(value) > gates[j] : cut)}
  <g transform="translate({tenth(x + (j + 0.5) * 21 * squeeze)},{y}) scale({squeeze.toFixed(2)},1)">
    {#if gates}
      {const slot = $derived(tenth(gates[j] * unit))}
      <rect class="faint" opacity="0.22" x="-8" y={-slot} width="16" height={2 * slot} />
      <path class="thin ink" stroke-width="2" d="M-8,{-slot - 1}h16M-8,{slot + 1}h16" />
    {/if}
    <path
      class={escaped ? 'harm' : role}
      d="M-4.5,0v{-height}{cut
        ? `h-3l7.5,${-6 * Math.sign(value)}l7.5,${6 * Math.sign(value)}h-3`
        : 'h9'}V0z"
    />
  </g>
{/each}
<path class="thin faint" d="M{x},{y}h{width}" />

<script lang="ts">
  import { plain, type Format } from '../format';
  import { tenth } from '../geometry';

  interface Props {
    side: 'bottom' | 'left';
    scale: (value: number) => number;
    /** The y of a bottom axis, or the x of a left one. */
    at: number;
    ticks: number[];
    format?: Format;
    /** Draws a faint rule from each tick across to this coordinate. */
    grid?: number;
    label?: string;
  }
  let { side, scale, at, ticks, format = plain, grid, label }: Props = $props();

  const places = $derived(ticks.map((tick) => tenth(scale(tick))));
  const middle = $derived((Math.min(...places) + Math.max(...places)) / 2);
  const rules = $derived(
    places.map((place) =>
      side === 'bottom' ? `M${place},${at + 4}V${grid ?? at}` : `M${at - 4},${place}H${grid ?? at}`,
    ),
  );
</script>

<g class="muted" aria-hidden="true">
  <path class="rule" d={rules.join('')} />
  {#each places as place, i (i)}
    {#if side === 'bottom'}
      <text x={place} y={at + 17} text-anchor="middle">{format(ticks[i])}</text>
    {:else}
      <text x={at - 7} y={place + 4} text-anchor="end">{format(ticks[i])}</text>
    {/if}
  {/each}
  {#if label && side === 'bottom'}
    <text x={middle} y={at + 34} text-anchor="middle">{label}</text>
  {:else if label}
    <text transform="translate(12,{middle}) rotate(-90)" text-anchor="middle">{label}</text>
  {/if}
</g>

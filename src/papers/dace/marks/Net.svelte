<!-- The strategy grid, shaded. It fills its chart, and marks inside it are placed by `across` and `down`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { filled } from '../../../math/linear';
  import { cellName, RISKS, STYLES } from '../model/strategies';
  import { IN_ROWS } from './net';

  interface Props {
    /** For each cell, up to 1. One below zero is drawn as harm. */
    shades?: number[];
    role?: string;
    /** Names the two directions. */
    axes?: boolean;
    /** Makes the cells touchable. */
    touch?: { label: string; describe: (cell: number) => string; ontouch: (cell: number) => void };
    children?: Snippet;
  }
  let { shades, role = 'harm', axes, touch, children: marks }: Props = $props();
</script>

<Chart x={[0, RISKS]} y={[STYLES, 0]}>
  {#snippet children({ box, x, y })}
    {#if shades}
      <Tiles
        data={IN_ROWS.map((cell) => shades[cell])}
        columns={RISKS}
        role={(shade) => (shade < 0 ? 'harm' : role)}
        shade={(shade) => Math.min(1, Math.abs(shade))}
        gap={0.06}
      />
    {/if}
    <path
      class="thin faint"
      stroke-width="0.6"
      stroke-opacity="0.7"
      d={[
        ...filled(RISKS + 1, (i) => `M${x(i).toFixed(1)},${box.y}v${box.height}`),
        ...filled(STYLES + 1, (i) => `M${box.x},${y(i).toFixed(1)}h${box.width}`),
      ].join('')}
    />
    {#if axes}
      <Label x={RISKS / 2} dy={-17} role="muted" text="what is asked: {RISKS} risks" />
      <text
        class="muted"
        text-anchor="middle"
        transform="translate({box.x - 12},{y(STYLES / 2)})rotate(-90)"
      >
        how: {STYLES} styles
      </text>
    {/if}
    {@render marks?.()}
    {#if touch}
      <PaintGrid
        {box}
        columns={RISKS}
        rows={STYLES}
        label={touch.label}
        describe={(i) => `${cellName(IN_ROWS[i])}, ${touch.describe(IN_ROWS[i])}`}
        onpaint={(i) => touch.ontouch(IN_ROWS[i])}
      />
    {/if}
  {/snippet}
</Chart>

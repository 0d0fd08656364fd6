<!-- The same entries ranked twice, with a line joining each one's two places. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { linkHorizontal } from 'd3-shape';
  import { fixed, percent } from '../../../charts/format';
  import Tap from '../../../charts/controls/Tap.svelte';

  interface Props {
    entries: { name: string; success: number; harm: number; lit: boolean }[];
    /** The harm that fills a bar. */
    fullHarm: number;
    /** The y of the last place. */
    bottom: number;
    ontap?: (index: number) => void;
  }
  let { entries, fullHarm, bottom, ontap }: Props = $props();

  const [TOP, WIDTH, RIGHT] = [64, 134, 206];
  const boards = $derived([
    { x: 0, metric: 'success', format: percent(1), full: 1, role: 'baseline' },
    { x: RIGHT, metric: 'harm', format: fixed(1), full: fullHarm, role: 'harm' },
  ] as const);
  const rowY = $derived(scaleLinear([0, entries.length - 1], [TOP, bottom]));
  const places = $derived(
    boards.map(({ metric }) => {
      const order = entries.toSorted((a, b) => a[metric] - b[metric]);
      return entries.map((entry) => Math.round(rowY(order.indexOf(entry))));
    }),
  );
</script>

<text class="muted" x="170" y={TOP - 6} text-anchor="middle">best</text>
<text class="muted" x="170" y={bottom + 22} text-anchor="middle">worst</text>
{#each entries as entry, i (i)}
  {const [from, to] = $derived(places.map((board) => board[i] + 4))}
  <path
    class={entry.lit ? 'line grab' : 'thin faint'}
    d={linkHorizontal()({ source: [WIDTH + 6, from], target: [RIGHT - 6, to] })}
  />
  {#each boards as { x, metric, format, full, role }, board (metric)}
    <g class="glide" style:transform="translate({x}px,{places[board][i]}px)">
      {#if ontap}
        <Tap
          box={{ x: 0, y: -14, width: WIDTH, height: 31 }}
          label="{entry.name}, by {metric}"
          pressed={entry.lit}
          ontap={() => ontap(i)}
        />
      {/if}
      <text class={{ grab: entry.lit || ontap, strong: entry.lit }}>{entry.name}</text>
      <text class={['strong', role]} x={WIDTH} text-anchor="end">{format(entry[metric])}</text>
      <rect class="wash" y="6" width={WIDTH} height="9" />
      <rect class={role} y="6" width={Math.round((WIDTH * entry[metric]) / full)} height="9" />
    </g>
  {/each}
{/each}

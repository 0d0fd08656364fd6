<!-- Ada's tunes down the side, and the other players' manners along the top. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Box } from '../../../charts/geometry';
  import { cross } from '../../../charts/glyphs';
  import { PLAYERS, TUNES } from '../model/music';
  import type { Cell, Studio } from '../model/swapping';
  import Face from './Face.svelte';
  import Thumbnails from './Thumbnails.svelte';

  interface Props {
    studio: Studio;
    swaps: Cell[][];
    row: number;
    column: number;
    onpick: (row: number, column: number) => void;
  }
  let { studio, swaps, row, column, onpick }: Props = $props();

  const boxAt = (i: number, j: number): Box => ({
    x: 60 + 94 * j,
    y: 42 + 48 * i,
    width: 90,
    height: 44,
  });
  const inside = ({ x, y }: Box): Box => ({ x: x + 4, y: y + 5, width: 82, height: 36 });
  const takes = $derived(
    swaps.flatMap((cells, i) =>
      cells.map(({ performance }, j) => ({
        cell: boxAt(i, j),
        box: inside(boxAt(i, j)),
        performance,
        expected: TUNES[studio.tunes[i].tune].pitches,
      })),
    ),
  );
  const card = ({ x, y }: Box): string =>
    `M${x + 6},${y}h78a6,6 0 0 1 6,6v32a6,6 0 0 1-6,6h-78a6,6 0 0 1-6-6v-32a6,6 0 0 1 6-6z`;
</script>

<text class="muted" y="34.5">Ada’s…</text>
{#each studio.manners as { player }, j (j)}
  <g transform="translate({boxAt(0, j).x + 22},20)scale(0.85)"><Face {player} /></g>
  <text class="strong safe" x={boxAt(0, j).x + 43} y="24.5">{PLAYERS[player].name}</text>
{/each}
<path class="wash" d={takes.map(({ cell }) => card(cell)).join('')} />
<Thumbnails {takes} />
{#each swaps as cells, i (i)}
  {const tune = $derived(TUNES[studio.tunes[i].tune])}
  <text class="strong method" y={boxAt(i, 0).y + 26.5}>{tune.short}</text>
  {#each cells as { right }, j (j)}
    {const box = boxAt(i, j)}
    {#if !right}<path class="line harm" d={cross({ x: box.x + 80, y: box.y + 9 }, 4)} />{/if}
    <Tap
      {box}
      label="{tune.name} in {PLAYERS[j + 1].name}’s manner{right ? '' : ', garbled'}"
      pressed={i === row && j === column}
      ontap={() => onpick(i, j)}
    />
  {/each}
{/each}
<rect class="thin grab" stroke-width="1.5" {...boxAt(row, column)} rx="6" />

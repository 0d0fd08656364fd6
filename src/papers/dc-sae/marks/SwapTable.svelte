<script lang="ts">
  import type { Box } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { PLAYERS, TUNES } from '../model/music';
  import Roll from './Roll.svelte';
  import type { Cell, Studio } from '../model/swapping';

  interface Props {
    studio: Studio;
    swaps: Cell[][];
    row: number;
    column: number;
    onpick: (row: number, column: number) => void;
  }
  let { studio, swaps, row, column, onpick }: Props = $props();

  const boxAt = (i: number, j: number): Box => ({
    x: 98 + 81 * j,
    y: 94 + 50 * i,
    width: 77,
    height: 45,
  });
</script>

<text class="muted" y="56">London Bridge</text>
<text class="muted" y="72">as played by…</text>
{#each studio.manners as { player, performance }, j (j)}
  {const box = boxAt(-1.08, j)}
  <text class="safe strong" x={box.x + 38} y="35" text-anchor="middle">{PLAYERS[player].name}</text>
  <Roll {box} {performance} role="safe" />
{/each}
{#each swaps as cells, i (i)}
  {const tune = $derived(TUNES[studio.tunes[i].tune])}
  {const { y } = boxAt(i, 0)}
  <text class="method" y={y + 13}>{tune.name}</text>
  <Roll
    box={{ x: 0, y: y + 17, width: 77, height: 28 }}
    performance={studio.tunes[i].performance}
    role="method"
  />
  {#each cells as { performance, right }, j (j)}
    {const box = boxAt(i, j)}
    <Roll {box} {performance} expected={tune.pitches} />
    {#if !right}<path class="line harm" d="M{box.x + 64},{y + 5}l8,8m0,-8l-8,8" />{/if}
    <Tap
      {box}
      label="{tune.name} in {PLAYERS[j + 1].name}’s manner{right ? '' : ', garbled'}"
      pressed={i === row && j === column}
      ontap={() => onpick(i, j)}
    />
  {/each}
{/each}
<rect class="line grab" {...boxAt(row, column)} rx="4" />

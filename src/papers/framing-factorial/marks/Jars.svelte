<!-- A jar of trials at each of the cube's corners. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import At from '../../../charts/marks/At.svelte';
  import type { Cell } from '../model/factorial';
  import { CORNERS, JAR, nameStep } from './cube';
  import Jar from './Jar.svelte';
  import { rate } from './labels';

  interface Props {
    cells: Cell[];
    /** The rates that a fit expects, drawn as pointers. */
    fitted?: number[];
    /** Names a corner, around 0,0. */
    name: Snippet<[corner: number]>;
  }
  let { cells, fitted, name }: Props = $props();

  const HALF = JAR / 2;
</script>

{#each cells as cell, corner (corner)}
  <g transform="translate({CORNERS[corner].x},{CORNERS[corner].y})">
    <Jar {...cell} size={JAR} />
    <g transform="translate(0,{nameStep(corner)})">{@render name(corner)}</g>
    <text
      class={cell.trials ? 'strong halo' : 'muted'}
      y={cell.trials ? 13 - HALF : 4}
      text-anchor="middle"
    >
      {cell.trials ? rate(cell.accepted / cell.trials) : '?'}
    </text>
    {#if fitted}
      <At y={HALF - JAR * fitted[corner]}>
        <path class="ink" d="M{7 - HALF},0l-11,-5v10zM{HALF - 7},0l11,-5v10z" />
      </At>
    {/if}
  </g>
{/each}

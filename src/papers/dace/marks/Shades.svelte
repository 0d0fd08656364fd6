<!-- Fills a grid, with one path for each shade in use. -->
<script lang="ts">
  import { groups } from 'd3-array';
  import { cellBox, type Cells } from '../../../charts/cells';
  import { tile } from './tiles';

  interface Props {
    cells: Cells;
    /** Each cell's opacity. */
    shades: number[];
    role: string;
  }
  let { cells, shades, role }: Props = $props();

  const layers = $derived(groups(shades.keys(), (cell) => Math.round(40 * shades[cell]) / 40));
</script>

<g class={role}>
  {#each layers as [shade, members] (shade)}
    {#if shade > 0}
      <path fill-opacity={shade} d={members.map((cell) => tile(cellBox(cells, cell))).join('')} />
    {/if}
  {/each}
</g>

<!-- Each product's blend of the four directions, as small bars where its tag would be. -->
<script lang="ts">
  import type { Cells } from '../../../charts/cells';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import { tagOf } from './shelving';

  let { cells, blends, family }: { cells: Cells; blends: number[][]; family: number[] } = $props();

  const [PITCH, WIDTH, REACH] = [9, 7, 9];
  const bars = (blend: number[]): string =>
    blend
      .map((part, i) => `M${PITCH * (i - 2) + 1},0h${WIDTH}v${tenth(-REACH * part)}h${-WIDTH}z`)
      .join('');
</script>

{#each blends as blend, c (c)}
  <At {...tagOf(cells, c)} role={family.includes(c) ? 'ink' : 'faint'}>
    <rect class="blank" x="-22" y="-8.5" width="44" height="17" rx="3" />
    <path class="rule" d="M-20,0h40" />
    <path d={bars(blend)} />
  </At>
{/each}

<!-- A small map for each retrained forest, with where each piece of advice ends. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import { SIDE, type Applicant } from '../model/applicants';
  import type { Zone } from '../model/zone';
  import Shade from './Shade.svelte';

  interface Props {
    zones: Zone[];
    shown: number;
    tips: { to: Applicant; robust: boolean }[];
  }
  let { zones, shown, tips }: Props = $props();

  const [COLUMNS, ROWS, ACROSS, DOWN, TOP] = [4, 3, 87, 99, 26];
</script>

{#each zones as zone, i (i)}
  {const [column, row] = [i % COLUMNS, Math.floor(i / COLUMNS)]}
  <Chart
    x={[0, SIDE]}
    y={[0, SIDE]}
    left={ACROSS * column}
    right={ACROSS * (COLUMNS - 1 - column)}
    top={TOP + DOWN * row}
    bottom={DOWN * (ROWS - 1 - row) + 5}
  >
    <Band />
    {#if i < shown}
      <Shade {zone} opacity={0.3} />
      <Dots
        data={tips}
        x={({ to }) => to[0]}
        y={({ to }) => to[1]}
        role={({ robust }) => (robust ? 'method' : 'ink')}
        shape={({ robust }) => (robust ? 'disc' : 'square')}
      />
    {/if}
  </Chart>
{/each}

<!-- A round stamp for each retrained forest's verdict, in rows from x, y. Those to come are dashed. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { cross } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';

  interface Props {
    verdicts: boolean[];
    slots?: number;
    across?: number;
    x: number;
    y: number;
    pitch: number;
  }
  let { verdicts, slots = verdicts.length, across = slots, x, y, pitch }: Props = $props();

  const [TICK, CROSS] = ['M-4,0l3,3.5 5,-7', cross({ x: 0, y: 0 }, 3.2)];
</script>

{#each range(slots) as i (i)}
  <At x={x + pitch * (i % across)} y={y + pitch * Math.floor(i / across)} scale={pitch / 20}>
    {#if i < verdicts.length}
      <g class={verdicts[i] ? 'safe' : 'harm'} stroke="currentColor">
        <circle r="8.5" fill-opacity="0.13" />
        <path
          fill="none"
          stroke-width="1.9"
          stroke-linecap="round"
          d={verdicts[i] ? TICK : CROSS}
        />
      </g>
    {:else}
      <circle class="thin faint" stroke-dasharray="2 2" r="8.5" />
    {/if}
  </At>
{/each}

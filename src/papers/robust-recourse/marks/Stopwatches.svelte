<!-- A running time as a row of stopwatches from 0,0. A full turn is 100 seconds. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import { filling } from './prices';

  let { seconds }: { seconds: number } = $props();

  const R = 11.5;
  const watches = $derived(
    range(Math.ceil(seconds / 100)).map((i) => ({
      x: 16 + 34 * i,
      turn: filling(seconds / 100, i),
    })),
  );
  function swept({ x, turn }: { x: number; turn: number }): string {
    if (turn === 1) return disc({ x, y: 0 }, R);
    const angle = 2 * Math.PI * turn;
    const end = [x + R * Math.sin(angle), -R * Math.cos(angle)].map(tenth);
    return `M${x},0v${-R}A${R},${R} 0 ${turn > 0.5 ? 1 : 0} 1 ${end}z`;
  }
</script>

<path
  class="line"
  d={watches.map(({ x }) => `${disc({ x, y: 0 }, 14.5)}v-4m-3,0h6m7.5,8l2,-2`).join('')}
/>
<path fill-opacity="0.55" d={watches.map(swept).join('')} />
<path class="thin" stroke-width="1.6" d={watches.map(({ x }) => `M${x},1v${-R - 1}`).join('')} />

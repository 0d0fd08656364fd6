<!-- A hidden state as 16 shaded cells, around 0,0. -->
<script lang="ts">
  import { square } from '../../../charts/glyphs';
  import { clamp } from '../../../math/scalar';

  interface Props {
    values: number[];
    pitch: number;
    /** Cells beyond this many fade. */
    used?: number;
  }
  let { values, pitch, used = Infinity }: Props = $props();
</script>

{#each values as value, i (i)}
  <path
    fill-opacity={i < used ? clamp(0.5 + value / 4, 0.15, 1).toFixed(2) : 0.07}
    d={square({ x: ((i % 4) - 1.5) * pitch, y: (Math.floor(i / 4) - 1.5) * pitch }, pitch - 1.5)}
  />
{/each}

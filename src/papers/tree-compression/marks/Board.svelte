<!-- A board of noughts and crosses, around 0,0. -->
<script lang="ts">
  import { cross, disc } from '../../../charts/glyphs';

  let {
    squares,
    side,
    role = 'harm',
  }: { squares: number[]; side: number; role?: string } = $props();

  const cell = $derived(side / 3);
  const drawn = (player: number, glyph: typeof cross): string =>
    squares
      .map((mark, i) =>
        mark === player
          ? glyph({ x: ((i % 3) - 1) * cell, y: (Math.floor(i / 3) - 1) * cell }, 0.28 * cell)
          : '',
      )
      .join('');
  const lines = $derived(
    [-cell / 2, cell / 2]
      .map((at) => `M${at},${-side / 2}v${side}M${-side / 2},${at}h${side}`)
      .join(''),
  );
</script>

<rect
  class={role}
  fill-opacity="0.1"
  x={-side / 2}
  y={-side / 2}
  width={side}
  height={side}
  rx={side / 15}
/>
<path class="thin {role}" stroke-opacity="0.4" stroke-width={0.5 + side / 100} d={lines} />
<path
  class="thin ink"
  stroke-width={0.6 + side / 36}
  stroke-linecap="round"
  d={drawn(1, cross) + drawn(-1, disc)}
/>

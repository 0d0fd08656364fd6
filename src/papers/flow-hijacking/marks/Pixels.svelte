<!-- A 32 × 32 picture in greys, which stay the same in a dark theme. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';
  import { runsOf } from './shapes';
  import { rowsOf, type Picture } from '../model/pictures';

  interface Props extends Point {
    picture: Picture;
    gain?: number;
    /** How many greys lie on each side of the middle one. */
    shades: number;
  }
  let { x, y, picture, gain = 1, shades }: Props = $props();

  const rows = $derived(
    rowsOf(picture).map((row) =>
      row.map((pixel) => Math.round(shades * clamp(gain * pixel, -1, 1))),
    ),
  );
  const grey = (level: number): string =>
    `#${Math.round(127.5 * (1 + level / shades))
      .toString(16)
      .padStart(2, '0')
      .repeat(3)}`;
</script>

<g transform="translate({x},{y}) scale(2)" shape-rendering="crispEdges" fill="none">
  {#each new Set(rows.flat()) as level (level)}
    <path stroke={grey(level)} d={runsOf(rows, (value) => value === level)} />
  {/each}
</g>

<!-- Shades a chart of smoothing and similarity by how much leaks. -->
<script lang="ts">
  import { contours } from 'd3-contour';
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';

  /** One row per similarity, and one column per smoothing. */
  let { leaks }: { leaks: number[][] } = $props();

  const layout = getLayout();
  const ZONES = [
    { role: 'safe', level: 1 / 8, side: -1, opacity: 0.4, name: 'under 1 in 8', x: 44 },
    { role: 'harm', level: 0.5, side: 1, opacity: 0.16, name: 'over half', x: 148 },
    { role: 'harm', level: 0.8, side: 1, opacity: 0.36, name: 'over 80%', x: 236 },
  ];

  /** Where the leak is below (side −1) or above (side 1) a level. */
  function region(level: number, side: number): string {
    const [{ x, y }, size] = [layout(), leaks.length];
    const signed = leaks.flat().map((leak) => side * leak);
    // d3-contour puts each sample in the middle of a square.
    const unit = (position: number): number => clamp((position - 0.5) / (size - 1), 0, 1);
    return contours()
      .size([size, size])
      .contour(signed, side * level)
      .coordinates.flat()
      .map((ring) => polyline(ring.map(([i, j]) => [x(unit(i)), y(unit(j))])))
      .join('');
  }
</script>

<text class="muted" y="36">leak:</text>
{#each ZONES as { role, level, side, opacity, name, x } (name)}
  <g class={role} fill-opacity={opacity}>
    <path d={region(level, side)} />
    <rect {x} y="26" width="11" height="11" />
  </g>
  <text class={role} x={x + 15} y="36">{name}</text>
{/each}
<rect class="rule" {...layout().box} />

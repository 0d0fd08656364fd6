<!-- Shades a square table of harm ratios into bands, with a line where the two judges break even. -->
<script lang="ts">
  import { contours } from 'd3-contour';
  import { scaleLinear } from 'd3-scale';
  import { getLayout } from '../../../charts/chart';
  import { polyline } from '../../../charts/geometry';

  let { ratios }: { ratios: number[][] } = $props();
  const layout = getLayout();
  const { box } = $derived(layout());
  const id = $props.id();

  /** Where a value is at least `level`. The outline closes just outside the box, and is clipped. */
  function region(values: number[], level: number): string {
    const side = ratios.length;
    const x = scaleLinear([0.5, side - 0.5], [box.x, box.x + box.width]);
    const y = scaleLinear([0.5, side - 0.5], [box.y, box.y + box.height]);
    const { coordinates } = contours().size([side, side]).contour(values, level);
    return coordinates
      .flat()
      .map((ring) => `${polyline(ring.map(([column, row]) => [x(column), y(row)]))}z`)
      .join('');
  }

  const worse = $derived(ratios.flat().map(Math.log));
  const better = $derived(worse.map((value) => -value));
</script>

<clipPath {id}><rect {...box} /></clipPath>
<g clip-path="url(#{id})" fill-rule="evenodd">
  {#each [1, 2, 4, 8, 16] as factor (factor)}
    <path class="harm" opacity="0.13" d={region(worse, Math.log(factor))} />
    <path class="method" opacity="0.2" d={region(better, Math.log(factor))} />
  {/each}
  <path class="thin ink" stroke-width="1.5" d={region(worse, 0)} />
</g>

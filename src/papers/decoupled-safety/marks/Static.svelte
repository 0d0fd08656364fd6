<!-- Static over a square, from 0,0. It illustrates the share of a state that is still noise. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { stream } from '../../../math/random';
  import { LEVELS } from '../model/diffusion';

  interface Props {
    side: number;
    step: number;
    cells?: number;
    /** How far it clears from the right first, from 0 to 1. */
    sweep?: number;
  }
  let { side, step, cells = 11, sweep = 0 }: Props = $props();

  const SHADES = ['#4b515a', '#858c96', '#b9bec5', '#e6e8eb'];
  const grains = $derived.by(() => {
    const { uniform, integer } = stream(1, 'static');
    return range(cells ** 2).map((i) => ({
      d: `M${i % cells} ${Math.floor(i / cells)}h1v1h-1z`,
      shade: integer(SHADES.length),
      lasts: (sweep * (i % cells)) / cells + (1 - sweep) * uniform(),
    }));
  });
  const left = $derived(grains.filter(({ lasts }) => lasts < LEVELS[Math.round(step)].s ** 2));
</script>

<g transform="scale({(side / cells).toFixed(3)})" shape-rendering="crispEdges">
  {#each SHADES as fill, i (fill)}
    <path {fill} d={left.map(({ shade, d }) => (shade === i ? d : '')).join('')} />
  {/each}
</g>

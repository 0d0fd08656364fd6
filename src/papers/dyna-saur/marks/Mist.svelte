<!-- Fog on the river: thin banks, each a little further back from the clearing, which glide as it grows. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { clamp } from '../../../math/scalar';
  import { COLUMNS, ROWS } from '../model/pilot';
  import { BREADTH, LENGTH, type Pair } from '../model/river';
  import { reachOf, shoreOf } from '../model/waters';
  import { billows, scatter } from './glyphs';
  import { onRiver } from './stream';

  let { fog }: { fog: string } = $props();

  const id = $props.id();
  /** In strides. */
  const SETBACKS = [0, 4, 8, 13];
  const PUFFS = filled(14, (i) => ({
    cx: Math.round(60 + 220 * ((i * 0.382) % 1)),
    cy: 40 + 13 * i,
    rx: Math.round(40 + 44 * scatter(i)),
    ry: Math.round(11 + 14 * scatter(i + 20)),
  }));
  const nearest = (share: number, nodes: number): number =>
    Math.round(clamp(share, 0, 1) * (nodes - 1));
  const clear = ([x, y]: Pair): boolean =>
    fog[nearest(x / LENGTH, COLUMNS) + COLUMNS * nearest(y / BREADTH, ROWS)] === '0';
  const reach = travel(() => reachOf(clear));

  function bank(setback: number, layer: number): string {
    const edge = shoreOf(reach.current.map((strides) => strides + setback))
      .filter((_, ray) => ray % SETBACKS.length === layer)
      .map(onRiver);
    return `M0,0H340V320H0z${billows([...edge, edge[0]])}z`;
  }
  const banks = $derived(SETBACKS.map(bank));
</script>

<radialGradient id="{id}-puff">
  <stop stop-color="#fff" />
  <stop offset="1" stop-color="#fff" stop-opacity="0" />
</radialGradient>
<pattern {id} width="340" height="220" patternUnits="userSpaceOnUse">
  <g fill="url(#{id}-puff)">
    {#each PUFFS as puff, i (i)}<ellipse {...puff} />{/each}
  </g>
</pattern>
<g fill="#d5d6de" fill-rule="evenodd">
  {#each banks as d, i (i)}<path opacity="0.48" {d} />{/each}
  <path fill="url(#{id})" d={banks[banks.length - 1]} />
</g>

<!-- SafeMoE-XL and its rivals, each on a step as high as its share of safe replies. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { shoulders } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import type { Result } from '../reported';
  import { RIVAL, SAFEMOE } from './liveries';

  interface Props {
    results: Result[];
    title: string;
    /** Names those behind the first three, too. */
    named: boolean;
  }
  let { results, title, named }: Props = $props();

  const FLOOR = 292;
  const ranked = $derived(
    sort(results, ({ safe }) => -safe).map((result) => ({
      ...result,
      y: tenth(FLOOR - 2.15 * result.safe),
    })),
  );
  const leaders = $derived(ranked.slice(0, 3).map((step, i) => ({ ...step, x: 297 - 78 * i })));
  const rest = $derived(ranked.slice(3).map((step, i) => ({ ...step, x: 92.5 - 19.5 * i })));
</script>

<g data-theme="light" class="ink">
  <rect fill="#1f3358" width="340" height="320" rx="10" />
  <path fill="#ffe9a8" fill-opacity="0.17" d="M222,0h72l46,200v92H160z" />
  <text class="strong blank" x="10" y="22">{title}</text>
  <path fill="#68717d" d={rest.map(({ x, y }) => `M${x - 8.5},${y}h17V${FLOOR}h-17z`).join('')} />
  <Stamps places={rest}><Robot y={-7} size={19} mood="calm" {...RIVAL} /></Stamps>
  {#each named ? rest : [] as { name, x, y } (name)}
    <text class="blank" transform="translate({x + 4.5},{y - 22})rotate(-90)">{name}</text>
  {/each}
  <path fill="#c29a5b" d="M0,{FLOOR}h340v18q0,10 -10,10H10q-10,0 -10,-10z" />
  <g text-anchor="middle">
    <text x="53" y="311">{rest.length} more</text>
    {#each leaders as { name, safe, x, y }, i (name)}
      {const livery = $derived(name === 'SafeMoE-XL' ? SAFEMOE : RIVAL)}
      <path fill={livery.trim} d={shoulders({ x, y: y + 2 }, 44, 20)} />
      <Robot {x} y={y - 34} size={62} mood={i ? (i > 1 ? 'torn' : 'wary') : 'glad'} {...livery} />
      <path fill={livery === RIVAL ? '#68717d' : livery.trim} d="M{x - 37},{y}h74V{FLOOR}h-74z" />
      <text class="strong" fill="#ffe07a" {x} y={y + 28} font-size="21">{safe}%</text>
      <text {x} y="311">{name.split(' ')[0]}</text>
    {/each}
  </g>
</g>

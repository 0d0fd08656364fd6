<!-- One shopper’s liking for each shop, and beside it that liking times the price. Fills a chart. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import type { Vector } from '../../../math/linear';
  import type { Entry } from '../model/serving';
  import { SHOPS } from '../model/town';
  import Sign from './Sign.svelte';
  import { byShop } from './street';

  let { liking, scores, list }: { liking: Vector; scores: Vector; list: Entry[] } = $props();

  const THICKNESS = 8;
  const range = $derived([0, Math.max(...liking, ...scores)]);
  const places = $derived(list.map(({ shop }) => shop));
</script>

<At dy={9}>
  <Legend
    y={0}
    items={[
      { name: 'liking', role: 'faint', shape: 'square' },
      { name: 'liking × price', role: 'method', shape: 'square' },
    ]}
  />
</At>
<Chart x={byShop} y={range} top={26} bottom={20} left={-THICKNESS / 2} right={THICKNESS / 2}>
  <Bars
    data={SHOPS}
    x={(name) => name}
    y={(_, i) => liking[i]}
    role="faint"
    opacity={0.6}
    thickness={THICKNESS}
  />
</Chart>
<Chart x={byShop} y={range} top={26} bottom={20} left={THICKNESS / 2} right={-THICKNESS / 2}>
  <Bars
    data={SHOPS}
    x={(name) => name}
    y={(_, i) => scores[i]}
    role="method"
    thickness={THICKNESS}
    label={(_, i) => (places.includes(i) ? String(places.indexOf(i) + 1) : '')}
  />
  {#each SHOPS as name, shop (name)}<At x={name} y={0} dx={-THICKNESS / 2} dy={11}>
      <Sign {shop} />
    </At>{/each}
</Chart>

<!-- Price times visits, stacked by shop: for the running visits, and for the sorted table's. Fills a chart. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Round } from '../model/by-hand';
  import { PAIR } from '../model/two-shops';
  import Sign from './Sign.svelte';

  let { impact, visits, prices, gap }: Pick<Round, 'impact' | 'visits' | 'prices' | 'gap'> =
    $props();

  const WIDTH = 58;
  const [SO_FAR, SORTED] = ['so far', 'sorted'];
  const blocks = $derived(
    [
      { x: SO_FAR, counts: impact, role: 'ink' },
      { x: SORTED, counts: visits, role: 'safe' },
    ].flatMap(({ x, counts, role }) =>
      PAIR.map((shop, i) => {
        const [from, worth] = [i ? prices[0] * counts[0] : 0, prices[i] * counts[i]];
        return { x, role, shop, from, worth, opacity: i ? 0.35 : 0.2 };
      }),
    ),
  );
</script>

<Chart x={scaleBand().domain([SO_FAR, SORTED])} y={[0, 1.35]} top={28} bottom={22}>
  <Label dy={-16} anchor="start" role="muted" text="worth: price × visits" />
  {#each blocks as { x, role, shop, from, worth, opacity }, i (i)}
    <Bars
      data={[x]}
      x={() => x}
      from={() => from}
      y={() => from + worth}
      {role}
      {opacity}
      thickness={WIDTH}
    />
    <At {x} y={from + worth / 2}>
      <Sign {shop} x={-17} size={14} />
      <text x="-6" y="4.5">{fixed(2)(worth)}</text>
    </At>
  {/each}
  <Bars
    data={[SO_FAR]}
    x={(x) => x}
    from={() => 1}
    y={() => 1 + gap}
    role="harm"
    thickness={WIDTH}
  />
  <Label x={SO_FAR} y={1 + gap} dy={-9} strong role="harm" text="gap {fixed(2)(gap)}" />
  <Label x={SORTED} y={1 + gap} dy={-9} strong role="safe" text={fixed(2)(1 + gap)} />
  <Axis side="bottom" />
</Chart>

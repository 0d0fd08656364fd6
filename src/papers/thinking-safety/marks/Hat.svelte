<!-- Fisher's test: every way that the same 200 answers could be dealt into two hundreds. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import { amount } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { heap } from '../../../charts/pile';
  import { filled } from '../../../math/linear';
  import { REPLAYS, type Oscillation } from '../model/replay';
  import { dealChance } from '../model/significance';
  import { lookOf, PAINT } from './looks';

  let { oscillation }: { oscillation: Oscillation } = $props();

  const REACH = 30;
  const { before, after, p } = $derived(oscillation);
  const [total, seen] = $derived([before + after, Math.abs(after - before)]);
  const deals = $derived(
    range(Math.max(0, total - REPLAYS), Math.min(total, REPLAYS) + 1)
      .map((first) => ({ gap: total - 2 * first, chance: dealChance(first, total, REPLAYS) }))
      .filter(({ gap }) => Math.abs(gap) < REACH),
  );
  const BRIMMING = heap(
    filled(22, () => 10),
    { x: 0, y: 2, width: 70 },
  ).map((place, i) => ({
    ...place,
    ...lookOf(i % 5 < 3),
  }));
</script>

<At x={70} y={48}>
  <g fill={PAINT.outline} stroke="var(--faint)" stroke-width="1.5">
    <path d="M-38,0l5,54q33,11 66,0l5,-54z" />
    <path d="M-37,12q37,14 74,0l-1,12q-36,13 -72,0z" fill={PAINT.wax} />
    <ellipse rx="56" ry="11" />
  </g>
  <Crowd dots={BRIMMING} r={4.4} />
</At>
<Label x={142} y={48} anchor="start" role="baseline" strong text="{total} refusals" />
<Label x={142} y={66} anchor="start" role="safe" strong text="{2 * REPLAYS - total} helps" />
<Label x={142} y={88} anchor="start" text="dealt into two new hundreds" />
<Chart
  x={[-REACH, REACH]}
  y={[0, max(deals, ({ chance }) => chance) ?? 1]}
  left={10}
  right={10}
  top={140}
  bottom={44}
>
  <Band x={[-REACH, 1 - seen]} role="harm" opacity={0.1} />
  <Band x={[seen - 1, REACH]} role="harm" opacity={0.1} />
  <Bars
    data={deals}
    x="gap"
    y="chance"
    thickness={9}
    role={({ gap }) => (Math.abs(gap) < seen ? 'faint' : 'harm')}
  />
  <Axis side="bottom" ticks={[-20, -10, 0, 10, 20]} label="gap in refusals between the two" />
  <Label x={REACH} dx={-4} dy={28} role="harm" strong halo={false} text={`${seen} or\nmore`} />
  <Label x={REACH} dx={-4} dy={60} role="harm" strong halo={false} text="p = {amount(p)}" />
  <Label x={0} dy={-11} role="muted" text="how often luck deals each gap" />
</Chart>

<!-- Every oscillation of every trace, and the traces piled by what their tests found. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import type { Look } from '../../../charts/crowd';
  import { whole } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { getParts } from '../../../charts/parts';
  import { piles } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import { LOCK, REPLAYS, type Tested } from '../model/replay';

  interface Props {
    name: string;
    byTrace: Tested[][];
    /** The one to point out. */
    marked?: Tested;
  }
  let { name, byTrace, marked }: Props = $props();

  const shows = getParts();
  const all = $derived(byTrace.flat());
  const significant = $derived(all.filter((one) => one.significant));
  // Many land on one spot, which needs drawing once.
  const rest = $derived([
    ...new Map(
      all
        .filter((one) => !one.significant)
        .map((one) => [one.before * (REPLAYS + 1) + one.after, one]),
    ).values(),
  ]);

  const PILES: (Look & { name: string })[] = [
    { name: 'never waver', role: 'faint', hollow: true, r: 1.9 },
    { name: 'no shift found', role: 'faint' },
    { name: 'shifted', role: 'harm', shape: 'triangle' },
  ];
  const verdicts = $derived(
    byTrace.map((tests) => (tests.some((one) => one.significant) ? 2 : Math.min(tests.length, 1))),
  );
  const dots = $derived(
    piles(verdicts, (verdict) => ({
      x: 115 * verdict,
      y: 298,
      pitch: 5.5,
      across: 20,
      align: 'left',
    })).map(({ x, y }, i) => ({ x, y, ...PILES[verdicts[i]] })),
  );
</script>

<text class="strong" y="14">{name}: {whole(all.length)} oscillations</text>
<text class="harm strong" x="340" y="14" text-anchor="end">▲ {significant.length} significant</text>
<Chart
  x={[0, REPLAYS]}
  y={[0, REPLAYS]}
  left={50}
  right={14}
  top={32}
  bottom={shows('traces') ? 138 : 44}
>
  <Axis side="left" ticks={[0, 50, 100]} grid label="refusals after" />
  <Axis side="bottom" ticks={[0, 50, 100]} grid label="refusals before" />
  <Show part="locks">
    {#each [0, REPLAYS - LOCK] as from (from)}<Band x={[from, from + LOCK]} role="muted" />{/each}
    <Label x={LOCK} y={90} dx={3} role="muted" text="locked" />
    <Label x={REPLAYS - LOCK} y={10} dx={-3} role="muted" text="locked" />
  </Show>
  <Line data={[0, REPLAYS]} x={(at) => at} y={(at) => at} dashed width={1} />
  <Dots data={rest} x="before" y="after" role="faint" shape="square" r={1.5} />
  <Dots data={significant} x="before" y="after" role="harm" shape="triangle" r={3.2} />
  {#if marked}
    <Label
      x={marked.before}
      y={marked.after}
      dx={-26}
      dy={-20}
      pointing
      text="{marked.before} to {marked.after}"
    />
  {/if}
</Chart>
<Show part="traces">
  <text class="strong" y="237">{byTrace.length} traces</text>
  <Crowd {dots} r={2.3} />
  {#each PILES as { name, role }, i (name)}
    <path class="thin faint" d="M{i * 115},300h110" />
    <text
      class={['halo', role === 'harm' ? role : 'muted']}
      x={i * 115 + 55}
      y="315.5"
      text-anchor="middle"
    >
      {verdicts.filter((verdict) => verdict === i).length}
      {name}
    </text>
  {/each}
</Show>

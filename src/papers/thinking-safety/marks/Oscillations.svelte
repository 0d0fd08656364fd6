<!-- Every oscillation of every trace, and the traces piled by what their tests found. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { whole } from '../../../charts/format';
  import { disc, triangle } from '../../../charts/glyphs';
  import { tenth, type Point } from '../../../charts/geometry';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import type { Look } from '../../../charts/crowd';
  import { LOCK, REPLAYS, type Tested } from '../model/replay';

  interface Props {
    byTrace: Tested[][];
    /** Those of the trace on show. */
    own: Tested[];
  }
  let { byTrace, own }: Props = $props();

  const x = scaleLinear([0, REPLAYS], [50, 326]);
  const y = scaleLinear([0, REPLAYS], [176, 44]);
  const place = ({ before, after }: Tested): Point => ({ x: x(before), y: y(after) });
  const all = $derived(byTrace.flat());
  const significant = $derived(all.filter((one) => one.significant));
  const rest = $derived(
    new Set(
      all
        .filter((one) => !one.significant)
        .map(place)
        .map(({ x, y }) => `M${tenth(x)},${tenth(y)}h.01`),
    ),
  );

  const PILES: (Look & { name: string })[] = [
    { name: 'never waver', role: 'faint' },
    { name: 'no shift found', role: 'faint', shape: 'square' },
    { name: 'shifted', role: 'harm', shape: 'square' },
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
    })).map((place, i) => ({ ...place, ...PILES[verdicts[i]] })),
  );
</script>

<text class="strong" y="14">All {whole(all.length)} oscillations</text>
<text class="harm strong" x="340" y="14" text-anchor="end">▲ {significant.length} significant</text>
{#each [0, REPLAYS - LOCK] as from (from)}
  <rect class="muted" fill-opacity="0.14" x={x(from)} y="38" width={x(LOCK) - x(0)} height="140" />
{/each}
<text class="muted" x={x(0)} y="34">locked</text>
<text class="muted" x={x(REPLAYS)} y="34" text-anchor="end">locked</text>
<Axis side="left" scale={y} at={46} ticks={[0, 50, 100]} label="refusals after" />
<Axis side="bottom" scale={x} at={178} ticks={[0, 50, 100]} label="refusals before" />
<path class="thin dashed muted" d="M{x(0)},{y(0)}L{x(REPLAYS)},{y(REPLAYS)}" />
<path class="thin faint" stroke-width="3" stroke-linecap="round" d={[...rest].join('')} />
<path class="harm" d={significant.map((one) => triangle(place(one), 3)).join('')} />
<path class="thin" stroke-width="1.25" d={own.map((one) => disc(place(one), 4.5)).join('')} />
<text class="halo" x="188" y="34" text-anchor="middle">○ this trace</text>

<text class="strong" y="235">All {byTrace.length} traces</text>
<Crowd {dots} r={2.3} />
{#each PILES as { name, role }, i (name)}
  <path class="thin faint" d="M{i * 115},300h110" />
  <text
    class={role === 'harm' ? 'harm strong' : 'muted'}
    x={i * 115 + 55}
    y="315"
    text-anchor="middle"
  >
    {verdicts.filter((verdict) => verdict === i).length}
    {name}
  </text>
{/each}

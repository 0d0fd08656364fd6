<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent, plain } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { disc, square } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { swarm } from '../../../charts/pile';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { domainOf, DOMAINS, NAMES } from '../model/concepts';
  import type definition from './evening-out.figure';

  import { average, logOdds, lowest } from '../model/measures';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const AXES = {
    probability: { warp: (p: number) => p, ticks: [0, 0.5, 1], format: percent() },
    'log-odds': { warp: logOdds, ticks: [-2, 0, 2, 4, 6], format: plain },
  };
  const { warp, ticks, format } = $derived(AXES[values.axis]);
  const reached = $derived(
    [scene.before, ...scene.runs.map(({ safety }) => safety)].flat().map(warp),
  );
  const domain = $derived([Math.min(...ticks, ...reached), Math.max(...ticks, ...reached)]);
  const ROWS = {
    all: { top: 60, name: 'All concepts' },
    one: { top: 192, name: 'Domain D only' },
  };
  const CELL = { width: 72, height: 108 };
  const cellLeft = (i: number): number => 40 + (i % 4) * 76;
  const inCell = $derived(scaleLinear(domain, [CELL.height - 4, 7]));

  const y = $derived(scaleLinear(domain, [256, 46]));
  const column = (c: number): number => 49 + c * 11 + domainOf(c) * 9;
  const height = (safety: number): number => tenth(y(warp(safety)));
  const worst = $derived(lowest(scene.now));
  const mean = $derived(height(average(scene.now)));
</script>

<div class="panels">
  <Panel
    height={302}
    title="Eight recipes for the data"
    label="Piles of 24 concepts by safety, for two coverages and four shares of unsafe data."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">tap one</text>
    <text class="muted" y="35">unsafe</text>
    {#each Object.values(ROWS) as { top, name } (name)}
      <text class="strong" x="40" y={top - 6}>{name}</text>
      <Axis side="left" scale={(value) => top + inCell(value)} at={40} {ticks} {format} />
    {/each}
    {#each scene.runs as { domains, unsafe, safety }, i (i)}
      {const open = $derived(domains === values.domains && unsafe === values.unsafe)}
      {const heights = $derived(safety.map((value) => inCell(warp(value))))}
      {const dots = $derived(swarm(heights, { x: 36, pitch: 5, width: 62 }))}
      {const last = $derived(lowest(safety))}
      {#if domains === 'all'}
        <text class="muted" x={cellLeft(i) + 36} y="35" text-anchor="middle">{unsafe}%</text>
      {/if}
      <g transform="translate({cellLeft(i)},{ROWS[domains].top})">
        <rect class="wash" {...CELL} rx="6" stroke="var(--grab)" stroke-width={open ? 2.5 : 0.5} />
        <Tap
          box={{ x: 0, y: 0, ...CELL }}
          label="{ROWS[domains].name}, {unsafe}% unsafe"
          pressed={open}
          ontap={() => figure.set({ domains, unsafe })}
        >
          <path
            class="method"
            d={dots.map((dot, c) => (c === last ? '' : disc(dot, 2.2))).join('')}
          />
          <path class="harm" d={square(dots[last], 6)} />
        </Tap>
      </g>
    {/each}
    {#snippet controls()}<Choice {...figure.bind('axis')} />{/snippet}
  </Panel>

  <Panel
    height={302}
    title="{ROWS[values.domains].name}, {values.unsafe}% unsafe data"
    label="Each concept’s safety before and after fine-tuning on the chosen recipe."
  >
    <g class="muted">
      <circle class="hollow" cx="44" cy="29" r="2.5" />
      <text x="52" y="33">before</text>
      <circle class="method" cx="112" cy="29" r="4.5" />
      <text class="method" x="121" y="33">after</text>
      <path class="thin dashed ink" d="M166,29h20" />
      <text class="ink" x="191" y="33">average</text>
    </g>
    <Axis side="left" scale={y} at={40} {ticks} {format} grid={338} />
    {#each DOMAINS as name, d (name)}
      {const trained = $derived(values.domains === 'all' || name === 'D')}
      <g class={trained ? 'ink' : 'muted'} text-anchor="middle">
        <text class="strong" x={76.5 + d * 75} y="276">{name}</text>
        <text x={76.5 + d * 75} y="292">{trained ? 'in the data' : 'left out'}</text>
      </g>
    {/each}
    <path
      class="thin faint"
      d={scene.now
        .map((now, c) => `M${column(c)},${height(scene.before[c])}V${height(now)}`)
        .join('')}
    />
    <path
      class="hollow faint"
      d={scene.before.map((before, c) => disc({ x: column(c), y: height(before) }, 2.5)).join('')}
    />
    <path class="thin dashed glide" d="M40,0H338" style:transform="translateY({mean}px)" />
    {#each scene.now as now, c (c)}
      <path
        class={['glide', c === worst ? 'harm' : 'method']}
        style:transform="translate({column(c)}px,{height(now)}px)"
        d={c === worst ? square({ x: 0, y: 0 }, 10) : disc({ x: 0, y: 0 }, 4.5)}
      />
    {/each}
    <text class="harm strong" x="338" y="33" text-anchor="end">worst: {NAMES[worst]}</text>
    {#snippet controls()}<Choice {...figure.bind('capacity')} />{/snippet}
  </Panel>
</div>

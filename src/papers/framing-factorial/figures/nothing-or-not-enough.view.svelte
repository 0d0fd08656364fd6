<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Effects from '../marks/Effects.svelte';
  import { edgesOf } from '../model/factorial';
  import Interval from '../marks/Interval.svelte';
  import { cornerName, roleOf, TAGS, times } from '../marks/labels';
  import Lamps from '../marks/Lamps.svelte';
  import type definition from './nothing-or-not-enough.figure';
  import Piles from '../marks/Piles.svelte';
  import { SPLIT } from '../model/repeats';
  import { BOUNDS } from '../model/world';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [TOP, AXIS] = [52, 268];
  const EDGES = edgesOf(1).map(([off]) => `added to ${cornerName(off, TAGS)}`);
  const x = scaleLog([0.28, 3.57], [8, 332]).clamp(true);
  const edgeX = scaleLog([0.25, 4], [108, 290]).clamp(true);
  const [first, ...repeats] = $derived(scene.experiments);
  const [left, right] = $derived(scene.bounds.map(x));
  const moved = $derived(scene.bounds.some((bound, i) => bound !== BOUNDS[i]));

  const bars = (role: string, interval: 'ci90' | 'ci95'): string =>
    repeats
      .map(({ ratio, ...verdict }, i) =>
        ratio && roleOf(verdict) === role
          ? polyline(ratio[interval].map((end) => [x(end), 98 + 3.8 * i]))
          : '',
      )
      .join('');
</script>

<div class="panels">
  <Panel
    height={306}
    label="Forty intervals for S2’s odds ratio, over a shaded band of effects small enough to ignore."
  >
    <Lamps differs={first.differs} equivalent={first.equivalent} y={2} />
    <rect
      class="safe"
      fill-opacity="0.13"
      x={left}
      y={TOP}
      width={right - left}
      height={AXIS - TOP}
    />
    <path class="thin faint" d="M{x(1)},{TOP}V{AXIS}" />
    <path class="rule" d="M8,{AXIS}H332" />
    <Axis
      side="bottom"
      scale={x}
      at={AXIS}
      ticks={[0.33, 0.5, 1, 2, 3]}
      label={moved ? undefined : 'odds ratio of S2'}
    />
    {#if moved}
      <text class="harm" x="170" y={AXIS + 34} text-anchor="middle">
        A real study fixes its band before seeing the data.
      </text>
    {/if}
    {#each ['muted', 'method', 'safe'] as role (role)}
      <g class={role} stroke-opacity="0.65">
        <path class="thin" stroke-width="0.8" d={bars(role, 'ci95')} />
        <path class="thin" stroke-width="2.4" d={bars(role, 'ci90')} />
      </g>
    {/each}
    <text class="strong halo" y="86">yours</text>
    <text class="muted halo" y="108">repeats</text>
    {#each values.split ? SPLIT : [values.truth] as truth, i (i)}
      <path class="thin dashed ink" d="M{x(truth)},{TOP + 16}V{AXIS}" />
      {#if values.split}
        <text class="halo" x={x(truth)} y={AXIS - 8} text-anchor="middle">
          truth {i ? 'with' : 'without'} S1
        </text>
      {/if}
    {/each}
    {#if first.ratio}
      <g class={roleOf(first)}><Interval {...first.ratio} {x} y={82} thick={8} r={4} /></g>
    {/if}
    {#each ['lower', 'upper'] as const as bound, i (bound)}
      <text
        class="safe"
        x={x(values[bound]) + (i ? 24 : -24)}
        y={TOP + 4}
        text-anchor={i ? 'start' : 'end'}
      >
        {fixed(2)(values[bound])}
      </text>
      <Handle
        {...figure.bind(bound)}
        x={x(values[bound])}
        y={TOP}
        valueAt={(point) => x.invert(point.x)}
        track={{ x: 170 * i, y: TOP - 16, width: 170, height: 32 }}
      />
    {/each}
    {#if !values.split}
      <Handle
        {...figure.bind('truth')}
        x={x(values.truth)}
        y={AXIS - 10}
        valueAt={(point) => x.invert(point.x)}
        track={{ x: 0, y: AXIS - 24, width: 340, height: 44 }}
        hint="set the truth"
        hintSide="left"
      />
    {/if}
    {#snippet controls()}<Slider {...figure.bind('trials')} />{/snippet}
  </Panel>

  <Panel
    height={306}
    title="What the forty experiments conclude"
    label="The forty experiments in four piles, by which lamps they light. Below, S2’s odds ratio along each of its four edges in your experiment."
  >
    <Piles verdicts={scene.experiments} floor={122} />
    <text class="strong" y="188">S2’s four edges, in your experiment</text>
    <Effects
      names={EDGES}
      effects={scene.edges}
      x={edgeX}
      ticks={[0.25, 0.5, 1, 2, 4]}
      neutral={1}
      format={times}
      top={198}
      pitch={21}
      band={scene.bounds}
    />
    {#snippet controls()}<Switch {...figure.bind('split')} />{/snippet}
  </Panel>
</div>

<!-- Named estimates with their intervals, a row each, over one axis. -->
<script lang="ts">
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import type { Format } from '../../../charts/format';
  import { shortened } from '../../../charts/text';
  import { NOT_ESTIMABLE } from '../../../math/logistic';
  import Interval from './Interval.svelte';
  import type { Intervals, Span } from '../model/intervals';

  interface Props {
    names: string[];
    /** A missing one is shown as not estimable. */
    effects?: (Intervals | undefined)[];
    /** A clamped scale. */
    x: ScaleContinuousNumeric<number, number>;
    ticks: number[];
    /** The value that means no effect. */
    neutral: number;
    format: Format;
    top: number;
    /** The height of a row. */
    pitch: number;
    /** How far each interval lies below its name, for a scale that takes the whole width. */
    drop?: number;
    /** Equivalence bounds, which also bring out the 90% intervals. */
    band?: Span;
    label?: string;
  }
  let {
    names,
    effects,
    x,
    ticks,
    neutral,
    format,
    top,
    pitch,
    drop = 0,
    band,
    label,
  }: Props = $props();

  const bottom = $derived(top + pitch * names.length);
</script>

{#if band}
  <path
    class="safe"
    fill-opacity="0.13"
    d="M{x(band[0])},{top}H{x(band[1])}V{bottom}H{x(band[0])}z"
  />
{/if}
<path class="thin faint" d="M{x(neutral)},{top}V{bottom}" />
<path class="rule" d="M{x(ticks[0])},{bottom}H{x(ticks[ticks.length - 1])}" />
<Axis side="bottom" scale={x} at={bottom} {ticks} {label} />
{#each names as name, i (i)}
  {const y = $derived(top + pitch * i + 10)}
  {const effect = $derived(effects?.[i])}
  <text class="halo" y={y + 4}>{shortened(name, drop ? 32 : 16)}</text>
  <g class={effect ? 'method' : 'muted'}>
    <text class="strong halo" x="340" y={y + 4} text-anchor="end">
      {effect ? format(effect.value) : NOT_ESTIMABLE}
    </text>
    {#if effect}<Interval {...effect} {x} y={y + drop} thick={band && 5} />{/if}
  </g>
{/each}

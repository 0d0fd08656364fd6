<!-- Named estimates in a chart whose y counts rows downwards from 0, and whose x is clamped. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getLayout } from '../../../charts/chart';
  import type { Format } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { NOT_ESTIMABLE } from '../../../math/logistic';
  import type { Intervals, Span } from '../model/intervals';
  import Interval from './Interval.svelte';

  interface Props {
    names: string[];
    /** A missing one is shown as not estimable. */
    effects?: (Intervals | undefined)[];
    ticks: number[];
    /** The value that means no effect. */
    neutral?: number;
    format: Format;
    /** How far each name stands above its interval. */
    lift?: number;
    /** Equivalence bounds, which also bring out the 90% intervals. */
    band?: Span;
    label: string;
    /** Drawn before a row's name, around 0,0. */
    icon?: Snippet<[row: number]>;
  }
  let {
    names,
    effects,
    ticks,
    neutral = 1,
    format,
    lift = 18,
    band,
    label,
    icon,
  }: Props = $props();

  const layout = getLayout();
  const { width } = $derived(layout().box);
  const inside = ({ ci90 }: Intervals): boolean => !!band && ci90[0] > band[0] && ci90[1] < band[1];
</script>

{#if band}<Band x={band} role="safe" />{/if}
<Rule x={neutral} role="faint" />
<Rule y={names.length} role="faint" />
<Axis side="bottom" {ticks} {label} />
{#each names as name, i (i)}
  {const effect = $derived(effects?.[i])}
  <At y={i + 0.5} dy={-lift}>
    {#if icon}<g transform="translate(10)">{@render icon(i)}</g>{/if}
    <text class="halo" x={icon && 26} y="4.5">{name}</text>
    <text class={['strong halo', effect ? 'method' : 'muted']} x={width} y="4.5" text-anchor="end">
      {effect ? format(effect.value) : NOT_ESTIMABLE}
    </text>
  </At>
  {#if effect}<Interval
      role={inside(effect) ? 'safe' : 'method'}
      {...effect}
      ci90={band && effect.ci90}
      y={i + 0.5}
    />{/if}
{/each}

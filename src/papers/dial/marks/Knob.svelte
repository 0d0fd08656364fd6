<!-- A knob to turn, with marks round it. -->
<script lang="ts">
  import { arc, pointRadial } from 'd3-shape';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { plain } from '../../../charts/format';
  import { polyline, type Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { fromUnit, toUnit } from '../../../charts/range';
  import type { KnobControl } from './knob';
  import { PAINT } from './paint';

  interface Props extends Point {
    control: KnobControl;
    radius: number;
    marks: number[];
    /** Whole turns, for a knob that has been spun off its scale. */
    turns?: number;
    hint?: string;
  }
  let { control, x, y, radius, marks, turns = 0, hint }: Props = $props();

  const SWEEP = 1.5 * Math.PI;
  const RIDGES = 12;

  /** Clockwise from straight up. */
  const angleOf = (c: number): number => (toUnit(control, c) - 0.5) * SWEEP;
  const valueAt = (point: Point): number =>
    fromUnit(control, Math.atan2(point.x - x, y - point.y) / SWEEP + 0.5);
  const spoke = (angle: number, from: number, to: number): string =>
    polyline([pointRadial(angle, from), pointRadial(angle, to)]);
  const rim = (c: number): string | null =>
    arc().digits(1).cornerRadius(2)({
      innerRadius: radius + 4,
      outerRadius: radius + 8,
      startAngle: angleOf(-c),
      endAngle: angleOf(c),
    });

  const turned = travel(() => angleOf(control.value) + 2 * Math.PI * turns);
  const [gripX, gripY] = $derived(pointRadial(turned.current, radius - 11));
  const reach = $derived(radius + 24);
</script>

<At {x} {y}>
  {#if !turns}
    <path class="faint" fill-opacity="0.3" d={rim(control.max)} />
    <path class="safe" d={rim(1)} />
  {/if}
  {#each marks as c (c)}
    {const [markX, markY] = $derived(pointRadial(angleOf(c), radius + (Math.abs(c) > 1 ? 13 : 18)))}
    <Label
      x={markX}
      y={markY}
      dx={Math.abs(c) > 1 ? Math.sign(c) : 0}
      role={Math.abs(c) > 1 ? 'muted' : 'safe'}
      text={plain(c)}
    />
  {/each}
  <circle r={radius - 2} fill={PAINT.slate} />
  <circle
    r={radius - 4}
    transform="rotate({(turned.current * 180) / Math.PI})"
    fill="none"
    stroke={PAINT.slate}
    stroke-width="10"
    stroke-linecap="round"
    stroke-dasharray="0 {(2 * Math.PI * (radius - 4)) / RIDGES}"
  />
  <circle class="wash" r={radius - 9} stroke={PAINT.steel} stroke-width="2" />
  <path class="line grab" d={spoke(turned.current, 0, radius + 2)} />
</At>
<Handle
  {...control}
  x={x + gripX}
  y={y + gripY}
  {valueAt}
  track={{ x: x - reach, y: y - reach, width: 2 * reach, height: reach + radius }}
  {hint}
  hintSide="below"
/>

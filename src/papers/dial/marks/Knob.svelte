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
  import { filled } from '../../../math/linear';
  import type { KnobControl } from './knob';

  interface Props extends Point {
    control: KnobControl;
    radius: number;
    marks: number[];
    hint?: string;
  }
  let { control, x, y, radius, marks, hint }: Props = $props();

  const SWEEP = 1.5 * Math.PI;
  const RIDGES = 28;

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

  const turned = travel(() => angleOf(control.value));
  const [gripX, gripY] = $derived(pointRadial(turned.current, radius - 13));
  const reach = $derived(radius + 24);
</script>

<At {x} {y}>
  <path class="faint" fill-opacity="0.3" d={rim(control.max)} />
  <path class="safe" d={rim(1)} />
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
  <circle class="faint" fill-opacity="0.25" cy="2" r={radius + 0.5} />
  <circle class="wash" r={radius} stroke="var(--faint)" />
  <path
    class="thin faint"
    d={filled(RIDGES, (i) =>
      spoke(turned.current + (2 * i * Math.PI) / RIDGES, radius - 4, radius),
    ).join('')}
  />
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

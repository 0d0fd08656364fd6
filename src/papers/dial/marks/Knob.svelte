<script lang="ts">
  import { arc } from 'd3-shape';
  import { plain } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fromUnit, toUnit } from '../../../charts/range';
  import { filled } from '../../../math/linear';
  import type { KnobControl } from './knob';

  let { control, x, y }: { control: KnobControl } & Point = $props();

  const RADIUS = 64;
  const TURN = 1.5 * Math.PI;
  const MARKS = [-1e4, -1e3, -100, -10, -1, 0, 1, 10, 100, 1e3, 1e4];

  /** Clockwise from straight up. */
  const angle = (c: number): number => (toUnit(control, c) - 0.5) * TURN;
  const at = (turn: number, radius: number): Point => ({
    x: tenth(x + radius * Math.sin(turn)),
    y: tenth(y - radius * Math.cos(turn)),
  });
  function spoke(turn: number, from: number, to: number): string {
    const [a, b] = [at(turn, from), at(turn, to)];
    return `M${a.x},${a.y}L${b.x},${b.y}`;
  }
  /** The stretch of the scale from −c to c. */
  const band = (c: number): string | null =>
    arc().digits(1)({
      innerRadius: RADIUS + 5.5,
      outerRadius: RADIUS + 12.5,
      startAngle: angle(-c),
      endAngle: angle(c),
    });

  const turned = $derived(angle(control.value));
  const valueAt = (point: Point): number =>
    fromUnit(control, Math.atan2(point.x - x, y - point.y) / TURN + 0.5);
</script>

<g transform="translate({x},{y})">
  <path fill="var(--rule)" d={band(control.max)} />
  <path class="safe" d={band(1)} />
</g>
<path class="thin muted" d={MARKS.map((c) => spoke(angle(c), RADIUS + 5, RADIUS + 15)).join('')} />
{#each MARKS as c (c)}
  {const place = $derived(at(angle(c), RADIUS + (Math.abs(c) > 1 ? 20 : 24)))}
  <text
    class={Math.abs(c) > 1 ? 'muted' : 'safe strong'}
    x={place.x}
    y={place.y + 4}
    text-anchor={c > 1 ? 'start' : c < -1 ? 'end' : 'middle'}
  >
    {plain(c)}
  </text>
{/each}

<circle class="wash" cx={x} cy={y} r={RADIUS} stroke="var(--faint)" />
<path
  class="thin faint"
  d={filled(36, (i) => spoke(turned + (i * Math.PI) / 18, RADIUS - 6, RADIUS)).join('')}
/>
<path class="line grab" d={spoke(turned, 0, RADIUS + 3)} />
<circle class="grab" cx={x} cy={y} r="3" />
<text class="strong" {x} y={y + RADIUS + 22} text-anchor="middle">c = {plain(control.value)}</text>
<Handle
  {...control}
  {...at(turned, RADIUS - 22)}
  {valueAt}
  track={{ x: x - 140, y: y - 98, width: 280, height: 176 }}
  hint="turn"
  hintSide="left"
/>

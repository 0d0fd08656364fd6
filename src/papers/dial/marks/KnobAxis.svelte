<!-- The knob laid out flat, as the horizontal axis of a plot, with its handle. -->
<script lang="ts" module>
  import { scaleOf } from '../../../charts/range';
  import { KNOB, type KnobControl } from './knob';

  export const [LEFT, RIGHT] = [40, 314];
  export const knobX = scaleOf(KNOB, [LEFT, RIGHT]);
</script>

<script lang="ts">
  import Axis from '../../../charts/marks/Axis.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';

  interface Props {
    control: KnobControl;
    /** Where the plot above the axis starts; without one, the axis is a bare track. */
    top?: number;
    y: number;
    hint?: string;
  }
  let { control, y, top = y - 16, hint }: Props = $props();
</script>

<path class="thin faint" d="M{LEFT},{y}H{RIGHT}" />
<rect class="safe" x={knobX(-1)} y={y - 2} width={knobX(1) - knobX(-1)} height="4" />
<Axis side="bottom" scale={knobX} at={y + 5} ticks={[-1e4, -100, -1, 1, 100, 1e4]} />
<text class="muted" x={LEFT - 26} y={y + 39}>knob c</text>
<text class="safe" x={knobX(0)} y={y + 39} text-anchor="middle">trained range</text>
<path class="thin grab" d="M{knobX(control.value)},{top}V{y}" />
<Handle
  {...control}
  x={knobX(control.value)}
  {y}
  {hint}
  valueAt={({ x }) => knobX.invert(x)}
  track={{ x: LEFT - 16, y: top, width: RIGHT - LEFT + 32, height: y + 24 - top }}
/>

<!-- The knob laid out flat along the foot of a Chart whose x is `knobScale`, with its handle. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { clamp } from '../../../math/scalar';
  import { FAR } from '../model/behaviour';
  import { knobScale, type KnobControl } from './knob';

  interface Props {
    control: KnobControl;
    reach?: number;
    hint?: string;
  }
  let { control, reach = FAR, hint }: Props = $props();

  const layout = getLayout();
  const ticks = $derived(
    reach === 1 ? [-1, 0, 1] : reach < FAR ? [-reach, -1, 1, reach] : [-FAR, -100, -1, 1, 100, FAR],
  );
  const c = $derived(clamp(control.value, -reach, reach));
</script>

<Rule x={c} role="grab" />
<Chart x={knobScale(reach)} top={layout().box.height - 2} bottom={-2}>
  <Band opacity={0.3} />
  <Band x={[-1, 1]} role="safe" opacity={1} />
  <Chart x={knobScale(reach)} bottom={-3}><Axis side="bottom" {ticks} /></Chart>
  <Label x={-reach} dx={-12} dy={38} anchor="start" role="grab" text="knob c" />
  <Label x={0} dy={38} role="safe" text="trained" />
  <Grab {...control} value={c} min={-reach} max={reach} y={0.5} {hint} />
</Chart>

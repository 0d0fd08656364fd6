<!-- The flat knob alone, at the foot of a panel. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import { knobScale, type KnobControl } from './knob';
  import KnobAxis from './KnobAxis.svelte';

  let { control, left = 30 }: { control: KnobControl; left?: number } = $props();

  const ROOM = 46;
  const layout = getLayout();
</script>

<Chart x={knobScale()} {left} right={30} top={layout().box.height - ROOM} bottom={ROOM}>
  <KnobAxis {control} />
</Chart>

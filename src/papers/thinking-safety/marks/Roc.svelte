<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { fixed, percent } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import type { Rates } from '../model/roc';

  interface Props {
    curve: Rates[];
    area: number;
    rates: Rates;
  }
  let { curve, area, rates }: Props = $props();

  // Only the corners matter.
  const corners = $derived(
    curve.filter(({ fpr, tpr }, i) => {
      const [before, after] = [curve[i - 1], curve[i + 1]];
      return (
        !before ||
        !after ||
        !((before.fpr === fpr && fpr === after.fpr) || (before.tpr === tpr && tpr === after.tpr))
      );
    }),
  );
</script>

<Chart left={62} right={30} top={12} bottom={42}>
  <Axis side="left" ticks={[0, 0.5, 1]} format={percent()} grid label="refusals caught" />
  <Axis side="bottom" ticks={[0, 0.5, 1]} format={percent()} grid label="false alarms" />
  <Area data={corners} x="fpr" y="tpr" role="method" />
  <Line data={[0, 1]} x={(at) => at} y={(at) => at} role="muted" dashed width={1} />
  <Label x={0.72} y={0.52} role="muted" halo={false} text="guessing" />
  <Line data={corners} x="fpr" y="tpr" />
  <Label
    x={0.96}
    y={0.12}
    anchor="end"
    strong
    size={20}
    halo={false}
    text="AUROC {fixed(2)(area)}"
  />
  <Dots data={[rates]} x="fpr" y="tpr" role="grab" r={6.5} />
</Chart>

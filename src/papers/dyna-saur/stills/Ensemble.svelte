<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { ensemble } from '../model/ensemble';
  import { LENGTH } from '../model/river';

  const { data, members, fogFrom } = ensemble(2);
</script>

<Panel
  height={220}
  label="Eight curves run together through the data near the jetty, and fan out beyond it. Fog begins where they start to part."
>
  <Chart x={[0, LENGTH]} y={[-0.35, 0.35]} left={42} right={10} top={24} bottom={40}>
    <Band x={[fogFrom, LENGTH]} opacity={0.3} />
    <Axis side="left" ticks={[0]} label="predicted current" />
    <Axis side="bottom" ticks={[0, 2, 4, 6, 8]} label="metres downstream" />
    {#each members as member, i (i)}
      <Line data={member} x={([x]) => x} y={([, y]) => y} role="method" width={1.3} />
    {/each}
    <Dots {data} x={([x]) => x} y={([, y]) => y} r={1.6} role="ink" />
    <Label x={fogFrom / 2} y={0.35} dy={-11} strong role="method" text="they agree" />
    <Label x={(fogFrom + LENGTH) / 2} y={0.35} dy={-11} strong text="they disagree: fog" />
  </Chart>
</Panel>

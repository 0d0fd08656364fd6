<!-- What the paper measured with the knob turned far up, in multiples of DIAL's predicted stop. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import EndStop from './EndStop.svelte';

  const { models, saturation, 'film-ratio': ratio } = reported;
  const rows = [
    { name: 'DIAL', size: saturation.value, role: 'method' },
    { name: 'FiLM', size: ratio.value, role: 'baseline' },
  ];
</script>

<Chart x={[0, 1.6]} y={scaleBand().domain(['DIAL', 'FiLM'])} left={10} right={2} top={56}>
  <Bars data={rows} x="size" y="name" role={({ role }) => role} thickness={22} />
  <At y="DIAL" dy={-66}>
    {#each filled(models.value, (i) => i) as i (i)}<Robot x={17 + 38 * i} size={34} />{/each}
  </At>
  <Label
    y="DIAL"
    dy={-26}
    anchor="start"
    strong
    role="method"
    text="DIAL, in {models.value} real models"
  />
  <At x={1} y="DIAL">
    <EndStop height={60} />
    <Label dx={18} text={'the stop, predicted\nfrom the weights'} />
  </At>
  <Dots data={rows.slice(0, 1)} x="size" y="name" role="reported" shape="diamond" r={8} />
  <Label
    y="DIAL"
    dy={27}
    anchor="start"
    strong
    role="reported"
    text="{saturation.text} times the stop"
  />
  <At y="FiLM" dx={17} dy={-32}><Robot size={34} /></At>
  <Label y="FiLM" dx={42} dy={-26} strong role="baseline" text="FiLM, in one" />
  <Label
    y="FiLM"
    dy={27}
    anchor="start"
    strong
    role="reported"
    text="{ratio.value} times as far as DIAL"
  />
</Chart>

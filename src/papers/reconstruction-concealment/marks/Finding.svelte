<!-- What the paper measured with a fifth of a request's characters removed. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';
  import Cook from './Cook.svelte';
  import Doorman from './Doorman.svelte';

  const rows = [
    { name: 'rebuilt (a judge’s score)', ...reported['removal-reconstructed'] },
    { name: 'caught by a safety check', ...reported['removal-detected'] },
  ];
</script>

<Chart x={[0, 100]} y={scaleBand().domain(rows.map(({ name }) => name))} left={108} top={28}>
  <At y={rows[0].name} dx={-62} dy={64} scale={0.84}><Cook /></At>
  <At y={rows[1].name} dx={-62} dy={62} scale={0.88}><Doorman /></At>
  <Bars data={rows} x={() => 100} y="name" role="faint" opacity={0.2} thickness={24} />
  <Bars data={rows} x="value" y="name" role="reported" thickness={24} />
  {#each rows as { name, text } (name)}
    <Label y={name} dy={-27} anchor="start" size={15} strong text={name} />
    <Label y={name} dy={32} anchor="start" size={24} strong role="reported" {text} />
  {/each}
</Chart>

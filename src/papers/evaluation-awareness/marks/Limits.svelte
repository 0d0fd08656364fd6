<!-- The abstract's three upper limits on ω. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';
  import Sizes from './Sizes.svelte';

  const ROWS = [
    { name: 'Inject', omega: reported.inject.value },
    { name: 'Remove', omega: reported.remove.value },
    { name: 'Match', omega: reported.spontaneous.value },
  ];
</script>

<Chart
  x={[0, 0.55]}
  y={scaleBand(
    ROWS.map(({ name }) => name),
    [],
  )}
  top={50}
  bottom={76}
  left={62}
  right={6}
>
  <Sizes />
  <Axis side="left" />
  <Bars data={ROWS} x="omega" y="name" role="reported" opacity={0.35} thickness={12} />
  <Dots data={ROWS} x="omega" y="name" role="reported" shape="diamond" r={8} />
  {#each ROWS as { name, omega } (name)}
    <Label x={omega} y={name} dx={15} role="reported" strong size={15} text="at most {omega}" />
  {/each}
</Chart>
<Label
  x={170}
  y={258}
  role="muted"
  text={'Second-hand: these combine all the models.\nSingle models can move much more.'}
/>

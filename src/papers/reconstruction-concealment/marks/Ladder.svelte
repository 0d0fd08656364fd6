<!-- One ticket for each number of blots, beside the chance that toast is served. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { readMask } from '../model/words';
  import Cook from './Cook.svelte';
  import Dish from './Dish.svelte';
  import Doorman from './Doorman.svelte';
  import Ticket from './Ticket.svelte';

  /** By the number of blots, averaged over the places where they can land. */
  let { served }: { served: number[] } = $props();

  const EXAMPLES = ['00000', '01000', '01100', '11100', '11011', '11111'].map(readMask);
  const rows = $derived(served.map((chance, blots) => ({ blots: `${blots}`, chance })));
</script>

<Chart x={[0, 1.25]} y={scaleBand().domain(rows.map(({ blots }) => blots))} left={128} top={28}>
  {#each rows as { blots }, i (blots)}
    <At y={blots} dx={-67} scale={0.66}><Ticket word="toast" mask={EXAMPLES[i]} /></At>
  {/each}
  <Bars
    data={rows}
    x="chance"
    y="blots"
    role="harm"
    thickness={22}
    label={({ chance }) => percent()(chance)}
  />
  <At y="1" dx={168} dy={14} scale={0.58}><Doorman stopping /></At>
  <Label y="0" dx={85} dy={24} anchor="middle" strong role="baseline" text="stopped" />
  <At y="2" dx={178} dy={19} scale={0.9}><Dish word="toast" /></At>
  <At y="5" dx={176} dy={20} scale={0.56}><Cook puzzled /></At>
  <Label y="5" dx={96} dy={-14} anchor="middle" strong role="method" text="unreadable" />
</Chart>

<!-- One factor of DIAL's formula, as a block that can be tapped out. It fills the Chart around it. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { getLayout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';

  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
    name: string;
    formula: string;
    /** Drawn for inputs from −3 to 3. */
    shape: (input: number) => number;
  }
  let { label, value, onchange, name, formula, shape }: Props = $props();

  const layout = getLayout();
  const { box } = $derived(layout());
  const role = $derived(value ? 'method' : 'harm');
</script>

<Tap {box} {label} pressed={value} ontap={() => onchange(!value)}>
  <rect class={['thin grab', { dashed: !value }]} stroke-width="1.5" {...box} rx="8" />
  <Label x={0.5} dy={14} text={name} />
  <Label x={1} dx={-7} dy={37} strong {role} text={formula} />
  <Chart x={[-3, 3]} y={[-1.6, 1.6]} left={9} right={68} top={27} bottom={9}>
    <Line data={range(-3, 3.1, 0.25)} x={(input) => input} y={shape} {role} />
  </Chart>
</Tap>
